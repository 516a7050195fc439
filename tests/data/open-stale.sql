-- Opens a copy of stale-0.1.0.db, and notes its rows in `before`. Once the upgrade step is taken,
-- `after` has the rows that were put back or set aside, and `lost` those that are in neither place.
PRAGMA trusted_schema = OFF;
.restore tests/data/stale-0.1.0.db
PRAGMA foreign_keys = ON;
CREATE TEMP VIEW kept (source, key, name, grid, meant) AS
  SELECT 'games', id, name, grid, meant FROM games UNION ALL
  SELECT 'counted', shelf, name, grid, meant FROM counted UNION ALL
  SELECT 'checked', rowid, name, grid, meant FROM checked UNION ALL
  SELECT 'latest', id, name, grid, meant FROM latest;
CREATE TEMP VIEW aside (source, key, name, grid, meant) AS
  SELECT 'games', id, name, grid, meant FROM games_to_mend UNION ALL
  SELECT 'counted', shelf, name, grid, meant FROM counted_to_mend UNION ALL
  SELECT 'checked', rowid, name, grid, meant FROM checked_to_mend UNION ALL
  SELECT 'latest', id, name, grid, meant FROM latest_to_mend;
CREATE TEMP TABLE before AS SELECT * FROM kept;
CREATE TEMP VIEW after AS SELECT * FROM kept UNION ALL SELECT * FROM aside;
CREATE TEMP VIEW lost AS SELECT * FROM before EXCEPT SELECT * FROM after;
