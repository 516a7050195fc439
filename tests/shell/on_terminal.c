/* on_terminal KEYS PROGRAM [ARGUMENT...]
 * Runs a program on a pseudo-terminal, types KEYS, prints what the screen got, and exits as the
 * program did. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 125 };

static void require(int succeeded, const char *step) {
    if (succeeded)
        return;
    perror(step);
    _exit(CANNOT_RUN);
}

int main(int argc, char **argv) {
    require(argc > 2, "arguments");
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    require(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0, "posix_openpt");
    const int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
    require(terminal >= 0, "open");

    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        close(screen);
        require(setsid() >= 0, "setsid");
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            require(dup2(terminal, stream) == stream, "dup2");
        execvp(argv[2], argv + 2);
        require(0, argv[2]);
    }
    close(terminal);

    const size_t length = strlen(argv[1]);
    require(write(screen, argv[1], length) == (ssize_t)length, "write");
    char buffer[4096];
    for (ssize_t size; (size = read(screen, buffer, sizeof buffer)) > 0;)
        require(write(STDOUT_FILENO, buffer, (size_t)size) == size, "write");

    int status = 0;
    require(waitpid(child, &status, 0) == child, "waitpid");
    return WIFEXITED(status) ? WEXITSTATUS(status) : CANNOT_RUN;
}
