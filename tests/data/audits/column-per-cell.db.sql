CREATE TABLE solutions(
  c0 integer, c1 integer, c2 integer, c3 integer, c4 integer, c5 integer, c6 integer, c7 integer, c8 integer,
  c9 integer, c10 integer, c11 integer, c12 integer, c13 integer, c14 integer, c15 integer, c16 integer, c17 integer,
  c18 integer, c19 integer, c20 integer, c21 integer, c22 integer, c23 integer, c24 integer, c25 integer, c26 integer,
  c27 integer, c28 integer, c29 integer, c30 integer, c31 integer, c32 integer, c33 integer, c34 integer, c35 integer,
  c36 integer, c37 integer, c38 integer, c39 integer, c40 integer, c41 integer, c42 integer, c43 integer, c44 integer,
  c45 integer, c46 integer, c47 integer, c48 integer, c49 integer, c50 integer, c51 integer, c52 integer, c53 integer,
  c54 integer, c55 integer, c56 integer, c57 integer, c58 integer, c59 integer, c60 integer, c61 integer, c62 integer,
  c63 integer, c64 integer, c65 integer, c66 integer, c67 integer, c68 integer, c69 integer, c70 integer, c71 integer,
  c72 integer, c73 integer, c74 integer, c75 integer, c76 integer, c77 integer, c78 integer, c79 integer, c80 integer);
INSERT INTO solutions VALUES
  (3,8,1,6,5,4,2,9,7,2,6,7,1,9,8,3,4,5,4,9,5,7,3,2,6,8,1,6,4,9,8,1,5,7,3,2,1,7,3,4,2,9,5,6,8,5,2,8,3,7,6,4,1,9,8,5,4,9,6,7,1,2,3,7,1,6,2,8,3,9,5,4,9,3,2,5,4,1,8,7,6),
  (5,4,2,7,1,3,6,8,9,8,7,1,9,6,4,3,2,5,6,3,9,2,5,8,1,7,4,4,5,8,3,9,2,7,1,6,9,2,6,1,8,7,4,5,3,3,1,7,5,4,6,2,9,8,2,6,4,8,7,5,9,3,1,7,9,5,4,3,1,8,6,2,1,8,3,6,2,9,5,4,7),
  (4,8,7,3,2,6,9,5,1,2,3,9,4,5,1,6,8,7,1,6,5,8,9,7,3,4,2,8,9,6,2,7,3,5,1,4,7,5,2,9,1,4,8,3,6,3,1,4,6,8,5,2,7,9,5,4,8,1,6,2,7,9,3,9,2,1,7,3,8,4,6,5,6,7,3,5,4,9,1,2,8),
  (4,7,6,2,1,5,3,9,8,9,1,3,6,7,8,5,2,4,5,2,8,3,4,9,1,7,6,9,7,2,4,3,6,8,1,5,3,8,4,5,2,1,7,6,9,6,5,1,9,8,7,2,4,3,1,3,7,8,6,4,9,5,2,8,4,5,1,9,2,6,3,7,2,6,9,7,5,3,4,8,1),
  (3,4,6,2,7,5,9,1,8,2,7,9,1,6,8,5,3,4,1,8,5,4,9,3,2,7,6,4,5,7,3,2,1,6,8,9,9,2,3,8,4,6,7,5,1,8,6,1,9,5,7,3,4,2,6,3,4,7,1,2,8,9,5,5,1,8,6,3,9,4,2,7,7,9,2,5,8,4,1,6,3),
  (9,6,5,4,2,8,7,1,3,2,4,1,3,6,7,9,8,5,3,7,8,1,5,9,4,6,2,6,1,2,5,7,3,8,9,4,8,5,4,2,9,6,3,7,1,7,3,9,8,4,1,5,2,6,4,8,6,7,3,2,1,5,9,1,9,3,6,8,5,2,4,7,5,2,7,9,1,4,6,3,8);
