-- A store as format 1 wrote it, for either database. The seats' secrets are 32 a's and 32 b's.
CREATE TABLE format (version INTEGER NOT NULL);
INSERT INTO "format" VALUES(1);
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, watch TEXT UNIQUE, owner TEXT NOT NULL, version BIGINT NOT NULL,
        deadline DOUBLE PRECISION, expires DOUBLE PRECISION NOT NULL,
        data TEXT NOT NULL, setup TEXT NOT NULL, log TEXT NOT NULL);
INSERT INTO "rooms" VALUES('ACE347','KNNJPMXUWC','127.0.0.1',1087689478241747712,1799990185.5,1800594805.0,'{"options":{"rules":"duel","board":null,"clock":"3+2","handicap":"Y-purse","best_of":3,"spectators":true},"seed":"3a499cd5aff1a4ad8b39997f52ddca16","watch":"KNNJPMXUWC","red":{"look":{"name":"Ada","face":"robot"},"key":"3ba3f5f43b92602683c19aee62a20342","since":1799990000.0,"server":"0f5c689fbe41cb70","link":260359961761162,"has_left":false},"active":1799990005.0,"yellow":{"look":{"name":"Bó","face":"robot"},"key":"bdb339768bc5e4fecbe55a442056919b","since":1799990000.0,"server":"0f5c689fbe41cb70","link":10972539342735,"has_left":false},"asking":null,"knocks":1,"matches":0,"commands":0,"rounds":0,"draw_offer":"Y","runs_from":1799990005.5}','{"mode":"network","rules":{"game":"four drop","name":"Duel","red":{"purse":2,"incomes":{"chip":3},"powers":[{"power":"freeze","price":3,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":5,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs","may_win":false}]},"yellow":{"purse":5,"incomes":{"chip":3},"powers":[{"power":"freeze","price":3,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":5,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs","may_win":false}]},"chips":8,"second_player_bonus":1},"best_of":3,"clock":{"minutes":3,"increment":2},"handicap":{"side":"Y","favour":"purse"}}','R begin a5 b2 b4 d2 e3 e4 f3 f5
R pick 1
Y pick 2
R pick 1
Y pick 2+2500
R pick 1
Y pick 2
R pick 1
R ready
Y ready
Y begin a4 b2 b5 c2 d2 d4 f3 g4
Y pick 4
R pick 4
Y buy freeze+1500
Y pick 5
');
CREATE TABLE servers (id TEXT PRIMARY KEY, seen DOUBLE PRECISION NOT NULL);
INSERT INTO "servers" VALUES('0f5c689fbe41cb70',1799990005.0);
CREATE INDEX rooms_by_owner ON rooms (owner);
