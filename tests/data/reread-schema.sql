-- Makes SQLite read the main schema again, after a test has edited it under writable_schema. The pages
-- are copied as they are, so stored results and indexes stay as they were.
PRAGMA writable_schema = OFF;
.backup edited.db
.restore edited.db
