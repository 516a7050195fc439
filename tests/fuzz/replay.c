/* Stands in for libFuzzer with any compiler: runs each file named, and some of its prefixes. */
#include "fuzz/properties.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { PREFIXES = 40 };

int main(int argc, char **argv) {
    CHECK_ON("name the files to replay", argc > 1);
    for (int i = 1; i < argc; i++) {
        static uint8_t bytes[1 << 16];
        FILE *file = fopen(argv[i], "rb");
        CHECK_ON(argv[i], file);
        const size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        puts(argv[i]);
        const size_t step = size / PREFIXES + 1;
        for (size_t length = (size - 1) % step + 1; length <= size; length += step) {
            uint8_t *exact = malloc(length); /* so that a sanitizer sees any read past the end */
            CHECK(exact);
            LLVMFuzzerTestOneInput(memcpy(exact, bytes, length), length);
            free(exact);
        }
    }
}
