PRAGMA user_version = 10;
BEGIN TRANSACTION;
CREATE TABLE awards (profile TEXT, award TEXT, PRIMARY KEY (profile, award));
INSERT INTO "awards" VALUES('177a4633e2efd724','charm stone');
INSERT INTO "awards" VALUES('177a4633e2efd724','charm arch');
INSERT INTO "awards" VALUES('177a4633e2efd724','charm corner_booth');
INSERT INTO "awards" VALUES('177a4633e2efd724','charm happy_hour');
INSERT INTO "awards" VALUES('177a4633e2efd724','charm encore');
INSERT INTO "awards" VALUES('177a4633e2efd724','charm glue');
INSERT INTO "awards" VALUES('177a4633e2efd724','stake 2');
INSERT INTO "awards" VALUES('177a4633e2efd724','missed ........................RY.....RY...RYYYR.');
INSERT INTO "awards" VALUES('177a4633e2efd724','seen draft');
INSERT INTO "awards" VALUES('177a4633e2efd724','seen chips');
INSERT INTO "awards" VALUES('177a4633e2efd724','seen lost heart');
INSERT INTO "awards" VALUES('177a4633e2efd724','daily run tried 2027-03-01');
INSERT INTO "awards" VALUES('177a4633e2efd724','missed ................R......Y......YR.....YRYRY');
CREATE TABLE choices (
            profile TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, name));
INSERT INTO "choices" VALUES('177a4633e2efd724','editor','five-R7Y/Y7R/R7Y/Y7R/R2Y4Y/YY1R4R-Y');
INSERT INTO "choices" VALUES('177a4633e2efd724','accuracy formula','3');
INSERT INTO "choices" VALUES('177a4633e2efd724','last played','gauntlet');
CREATE TABLE claims (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, position TEXT NOT NULL,
            played INTEGER NOT NULL, extra_turn INTEGER NOT NULL);
CREATE TABLE commands (
            match TEXT, number INTEGER, side TEXT NOT NULL, command TEXT NOT NULL,
            time REAL NOT NULL, PRIMARY KEY (match, number));
INSERT INTO "commands" VALUES('cb27bce02738908d',0,'R','begin',1.79872616747777056694e+09);
INSERT INTO "commands" VALUES('cb27bce02738908d',1,'R','pick 1',1.79872616750456213946e+09);
INSERT INTO "commands" VALUES('cb27bce02738908d',2,'Y','pick 1',1.79872616752324438089e+09);
INSERT INTO "commands" VALUES('cb27bce02738908d',3,'R','buy pop+2265',1.79872616758164834971e+09);
INSERT INTO "commands" VALUES('cb27bce02738908d',4,'R','pick 1',1.7987261675949292183e+09);
INSERT INTO "commands" VALUES('cb27bce02738908d',5,'Y','concede resigned+150',1.7987261676250658035e+09);
INSERT INTO "commands" VALUES('ae95441d71e1e4ce',0,'R','begin',1.798726167744934082e+09);
INSERT INTO "commands" VALUES('ae95441d71e1e4ce',1,'R','pick 8',1.79872616776208853724e+09);
INSERT INTO "commands" VALUES('ae95441d71e1e4ce',2,'Y','concede resigned',1.79872616778863549233e+09);
INSERT INTO "commands" VALUES('a37d47ed04a18b00',0,'Y','begin',1.79872616840965366367e+09);
INSERT INTO "commands" VALUES('a37d47ed04a18b00',1,'Y','pick 2',1.79872616843834066393e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 run 2027-03-01 0',0,'R','begin a2 a4 b2 c3 d3 e2 g4 g5',1.79872616923584532737e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 run 2027-03-01 0',1,'R','pick 4',1.79872616926876592634e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 run 2027-03-01 0',2,'Y','pick 3',1.79872616929420065879e+09);
INSERT INTO "commands" VALUES('15e60295d2cbe0dd',0,'R','begin a4 b2 c3 c4 e2 e4',1.79872616980232429505e+09);
INSERT INTO "commands" VALUES('15e60295d2cbe0dd',1,'R','pick 4',1.79872616986526799197e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',0,'R','begin',1.79872624234693264961e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',1,'R','pick 1',1.79872624242218613621e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',2,'Y','pick 1',1.7987262424815337658e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',3,'R','pick 7',1.79872624252512049681e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',4,'Y','pick 6',1.79872624259197473528e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',5,'R','pick 1',1.79872624263474750524e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',6,'Y','pick 2',1.79872624268055868144e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',7,'R','pick 7',1.79872624271561980247e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',8,'Y','pick 4',1.79872624275400400158e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',9,'R','pick 1',1.79872624280682659146e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',10,'Y','pick 3',1.79872624285320019724e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',11,'R','pick 7',1.79872624287705183028e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',12,'Y','pick 5',1.79872624290181565287e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',13,'Y','begin',1.79872624294462943078e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',14,'Y','pick 4',1.79872624299679780002e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',15,'R','pick 4',1.79872624305040335656e+09);
INSERT INTO "commands" VALUES('50f5d7b59113437d',16,'Y','pick 4',1.79872624310390424734e+09);
INSERT INTO "commands" VALUES('2220d3884e5d5991',0,'R','begin',1.79872624464556741716e+09);
INSERT INTO "commands" VALUES('2220d3884e5d5991',1,'R','pick 4',1.79872624490186905866e+09);
INSERT INTO "commands" VALUES('2220d3884e5d5991',2,'Y','pick 4',1.79872624516341042522e+09);
INSERT INTO "commands" VALUES('2220d3884e5d5991',3,'R','pick 5',1.79872624534944391245e+09);
INSERT INTO "commands" VALUES('2220d3884e5d5991',4,'Y','buy freeze',1.79872624552903819083e+09);
INSERT INTO "commands" VALUES('d7d02ae4a6aa9ce3',0,'R','begin',1.79872624573260593409e+09);
INSERT INTO "commands" VALUES('d7d02ae4a6aa9ce3',1,'R','add 3',1.79872624576123213771e+09);
INSERT INTO "commands" VALUES('d7d02ae4a6aa9ce3',2,'Y','add 2',1.79872624579025459294e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 gauntlet 1',0,'R','begin',1.79872624619789719577e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 gauntlet 1',1,'R','add 1',1.79872624624222922327e+09);
INSERT INTO "commands" VALUES('177a4633e2efd724 gauntlet 1',2,'Y','add 3',1.79872624626563167569e+09);
INSERT INTO "commands" VALUES('0a65a24ca30d9987 0',0,'R','begin',1.7987262475342259407e+09);
INSERT INTO "commands" VALUES('0a65a24ca30d9987 0',1,'R','add 3',1.79872624759828066828e+09);
INSERT INTO "commands" VALUES('0a65a24ca30d9987 0',2,'Y','add 2',1.79872624766373205183e+09);
INSERT INTO "commands" VALUES('a87afd6532b7efff 0',0,'R','begin',1.79872624787514019013e+09);
INSERT INTO "commands" VALUES('a87afd6532b7efff 0',1,'R','pick 4',1.79872624789685344693e+09);
INSERT INTO "commands" VALUES('a87afd6532b7efff 0',2,'Y','pick 4',1.79872624793157243733e+09);
INSERT INTO "commands" VALUES('a87afd6532b7efff 0',3,'R','pick 3',1.79872624799443078043e+09);
CREATE TABLE daily_puzzles (profile TEXT, day INTEGER, PRIMARY KEY (profile, day));
CREATE TABLE matches (
            profile TEXT, rival TEXT, id TEXT, finished REAL NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (profile, rival, id));
CREATE TABLE mistakes (
            profile TEXT, likeness TEXT, id TEXT NOT NULL, ply INTEGER NOT NULL,
            answer TEXT NOT NULL, aim TEXT NOT NULL, moves INTEGER NOT NULL, theme TEXT NOT NULL,
            shows TEXT NOT NULL, solves INTEGER NOT NULL, run INTEGER NOT NULL,
            wait INTEGER NOT NULL, tried INTEGER NOT NULL, PRIMARY KEY (profile, likeness));
INSERT INTO "mistakes" VALUES('177a4633e2efd724','fada30389151055f','1044d7ce3631e52c 10',15,'E3','hold',2,'block','(43608002 801a0870000)(801a0870000 1843608002)(1843608002 801a08f0000)',0,0,0,0);
INSERT INTO "mistakes" VALUES('177a4633e2efd724','052e36df9412655a','1044d7ce3631e52c 9',8,'1','hold',1,'block','(20008082 8000000001c)(8000000001c 20208082)(20208082 8000000003c)',0,0,0,0);
INSERT INTO "mistakes" VALUES('177a4633e2efd724','8e2a006d7def99aa','1044d7ce3631e52c 2',24,'2','hold',2,'stop','(8d6a32000000 7091c5800180)(7091c5800180 8d6a32000200)(8d6a32000200 7091c5804180)(7091c5804180 8d6a32008200)(8d6a32008200 7091c5814180)',0,0,0,0);
INSERT INTO "mistakes" VALUES('177a4633e2efd724','21ee7581bd8cf019','50f5d7b59113437d 1 R',10,'5','hold',3,'block','(c000000000d 800204082)(800204082 1c000000000d)(1c000000000d 810204082)',0,0,0,0);
CREATE TABLE open_matches (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, mode TEXT NOT NULL, setup TEXT NOT NULL);
INSERT INTO "open_matches" VALUES('cb27bce02738908d','177a4633e2efd724','duel','{"mode":"duel","rules":{"game":"four drop","name":"Pop Out","grid":{"columns":6,"rows":5},"red":{"powers":[{"power":"pop","price":0,"effect":"pull","target":"own"}]},"repeats_draw":true},"red":{"profile":"177a4633e2efd724"},"yellow":{},"best_of":3,"clock":{"minutes":1,"increment":1}}');
INSERT INTO "open_matches" VALUES('ae95441d71e1e4ce','177a4633e2efd724','duel','{"mode":"duel","rules":{"game":"four drop","name":"Five in a Row","grid":{"columns":9},"red":{"line":5,"discs":["a2","a4","a6","i1","i3","i5"]},"yellow":{"line":5,"discs":["a1","a3","a5","i2","i4","i6"]}},"red":{"profile":"177a4633e2efd724"},"yellow":{},"best_of":3,"handicap":{"side":"R","favour":"starts"}}');
INSERT INTO "open_matches" VALUES('a37d47ed04a18b00','177a4633e2efd724','editor','{"mode":"editor","rules":{"game":"four drop","name":"Five in a Row","grid":{"columns":9},"red":{"line":5,"discs":["a2","a4","a6","i1","i3","i5"]},"yellow":{"line":5,"discs":["a1","a3","a5","i2","i4","i6"]}},"red":{"profile":"177a4633e2efd724"},"yellow":{"bot":"normal"},"first":"Y","start":"five-R7Y/Y7R/R7Y/Y7R/R2Y4Y/YY1R4R-Y"}');
INSERT INTO "open_matches" VALUES('177a4633e2efd724 run 2027-03-01 0','177a4633e2efd724','after hours','{"mode":"after hours","rules":{"game":"four drop","name":"Duel","red":{"purse":2,"incomes":{"chip":3},"powers":[{"power":"freeze","price":3,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":5,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs","may_win":false}],"markup":1},"yellow":{"purse":2,"incomes":{"chip":3},"powers":[{"power":"freeze","price":3,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":5,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs","may_win":false}],"markup":1},"chips":8,"second_player_bonus":1,"turn_limit":70},"red":{"profile":"177a4633e2efd724"},"yellow":{"bot":"parrot","skill":"house 1 1"},"ends":"after one round","stage":"1"}');
INSERT INTO "open_matches" VALUES('15e60295d2cbe0dd','177a4633e2efd724','duel','{"mode":"duel","rules":{"game":"four drop","name":"Duel","grid":{"columns":6,"rows":5},"red":{"purse":2,"incomes":{"chip":3},"powers":[{"power":"freeze","price":1,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":4,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs","may_win":false}],"markup":1,"skates":true,"charms":["cold_snap","skates","espresso"]},"yellow":{"purse":4,"incomes":{"chip":4},"powers":[{"power":"freeze","price":3,"ices":true},{"power":"pop","price":4,"effect":"remove","ices":true},{"power":"extra_turn","price":5,"then":"drop","may_win":false},{"power":"steal","price":6,"effect":"convert","target":"theirs"}],"markup":1,"charms":["high_roller","nest_egg","heist"]},"chips":6,"second_player_bonus":1,"turn_limit":70,"shop_opens":10},"red":{"profile":"177a4633e2efd724"},"yellow":{},"best_of":3,"handicap":{"side":"R","favour":"starts"}}');
INSERT INTO "open_matches" VALUES('50f5d7b59113437d','177a4633e2efd724','bout','{"mode":"bout","rules":{"game":"four drop","name":"Classic"},"red":{"profile":"177a4633e2efd724"},"yellow":{"bot":"chick"},"best_of":3}');
INSERT INTO "open_matches" VALUES('2220d3884e5d5991','177a4633e2efd724','quick','{"mode":"quick","rules":{"game":"four drop","name":"Powers","red":{"powers":[{"power":"freeze","price":3,"wait":4},{"power":"extra_turn","price":5,"then":"turn"},{"power":"pop","price":4,"effect":"remove"},{"power":"steal","price":6,"effect":"convert","target":"theirs"}]},"paid_in_tokens":true},"red":{"profile":"177a4633e2efd724"},"yellow":{},"ends":"after one round","aids":{"hints":true}}');
INSERT INTO "open_matches" VALUES('d7d02ae4a6aa9ce3','177a4633e2efd724','race for two','{"mode":"race for two","rules":{"game":"race"},"red":{"profile":"177a4633e2efd724"},"yellow":{},"ends":"never"}');
INSERT INTO "open_matches" VALUES('177a4633e2efd724 gauntlet 1','177a4633e2efd724','gauntlet','{"mode":"gauntlet","rules":{"game":"race","target":17},"red":{"profile":"177a4633e2efd724"},"yellow":{"bot":"perfect"},"ends":"when red wins","stage":"1"}');
INSERT INTO "open_matches" VALUES('0a65a24ca30d9987 0','177a4633e2efd724','network','{"mode":"network","rules":{"game":"race"},"red":{"profile":"177a4633e2efd724"},"yellow":{"friend":"Kit"},"best_of":3}');
INSERT INTO "open_matches" VALUES('a87afd6532b7efff 0','177a4633e2efd724','network','{"mode":"network","rules":{"game":"four drop","name":"Classic"},"red":{"profile":"177a4633e2efd724"},"yellow":{"friend":"Kit"},"clock":{"minutes":0,"increment":0,"days":3}}');
CREATE TABLE profiles (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE,
            tokens INTEGER NOT NULL DEFAULT 0 CHECK (tokens >= 0),
            earned INTEGER NOT NULL DEFAULT 0, last_seen REAL NOT NULL);
INSERT INTO "profiles" VALUES('177a4633e2efd724','Robin','robin',40,33,1.79872624639308500288e+09);
CREATE TABLE puzzle_tries (
            profile TEXT, number INTEGER, finished REAL NOT NULL, puzzle TEXT NOT NULL,
            theme TEXT NOT NULL, puzzle_rating INTEGER NOT NULL, solved INTEGER NOT NULL,
            rated INTEGER NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
            PRIMARY KEY (profile, number));
INSERT INTO "puzzle_tries" VALUES('177a4633e2efd724',1,1.79872616707176709175e+09,'........................RY.....RY...RYYYR.','block',653,0,1,689.115467636042,4.4715943832354690811e+02);
INSERT INTO "puzzle_tries" VALUES('177a4633e2efd724',2,1.79872616719323825829e+09,'..........Y.....YY.....RR.....YRRRY.YRRRYY','double',872,0,1,5.19921506449983326101e+02,3.97735665440714967642e+02);
CREATE TABLE puzzles (
            profile TEXT, puzzle TEXT, solved INTEGER NOT NULL, PRIMARY KEY (profile, puzzle));
INSERT INTO "puzzles" VALUES('177a4633e2efd724','........................RY.....RY...RYYYR.',0);
INSERT INTO "puzzles" VALUES('177a4633e2efd724','..........Y.....YY.....RR.....YRRRY.YRRRYY',0);
INSERT INTO "puzzles" VALUES('177a4633e2efd724','................R......Y......YR.....YRYRY',1);
CREATE TABLE races (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, steps TEXT NOT NULL,
            first TEXT NOT NULL, level TEXT, result TEXT NOT NULL, side TEXT NOT NULL, rival TEXT,
            ending TEXT, match_end TEXT);
CREATE TABLE rounds (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, moves TEXT NOT NULL,
            level TEXT, result TEXT NOT NULL, used_powers INTEGER NOT NULL,
            used_hints INTEGER NOT NULL, classic INTEGER NOT NULL DEFAULT 0, used_undo INTEGER NOT NULL DEFAULT 0, accuracy INTEGER, side TEXT NOT NULL DEFAULT 'R', rival TEXT, ending TEXT, clock TEXT, handicap TEXT, run_table INTEGER, match_end TEXT);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 0','177a4633e2efd724',1.79872616539724230763e+09,'rulespcooleglj3cdadcfp4cxthifgdbugxptc5ubjbouner7feutjquvl7y5u4zwenecdvfxnsnv562x2fqysrd6rqgeji3t3riealbes6vj5d4epwcdw5akvfczxulwba4odzzrh5licn2lwvkarijre25pzpu5siqj6ejtsimr2vwn3mkvg5p2dcvlxa2km3pkxfvs6aenifo3qqhi4oysl7hoyohuesuwjlqwe7yqkbdayxb5d7r5klbhzobfcls73fzudzno235r5lddharbklqwiubtncktfup7qi7q2akhvl6m4fhdaecfxzqqaz4hwfeghq6qxaobrummz3c6sx5qpt6dxs2vnrchrvlhaemttjmxzgurssn6yviphbv35uvz35mwkopw5vzps5xo6za-b5c2d3e2f5g2g4g5-4262553',NULL,'R',0,0,0,0,100,'R','bot frog','four',NULL,NULL,1,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 1','177a4633e2efd724',1.79872616543267941475e+09,'rulespcookuolj3btaeh4cw2gohyk4wszz6ilkrm4nwjek365fwtobbi75hlvdkucvodr4rtm73gmr3dth5gkee2nbbkcg4wykcac7qmxukli7fdnqqrtimwjigf5cnqlydqokmc7kybcgt5ukqamemjghl7t7fmc2cprapmsdewrfto3gvcxlwtifc5ybtdhl2zwouxqboyoovtifuefkn27qxmh56mzjtef7rc74ibab7ujtxi64pkcir6dictwzousu6gmuxwf7npkzaz7efssnm5cdyv4jlugd74mh4cqce5bn3xbkzadvkx4cvkxapmklqwqllhjq4wdxy33lrg3noidg432dnlb7qlrkp76xxrellenodkgo3qr3gszlunkbfe34bk72l5awnnpwtdbs5t53ly5yefcbqix3jlxzmtwyy74tu-a3a5b3b5c2d4e5g4-4455332',NULL,'R',0,0,0,0,100,'R','bot crab','four',NULL,NULL,2,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 2','177a4633e2efd724',1.798726165552280426e+09,'rulespcom3e6ln3bsaecfp6szunmlht5ffvx5rmveebepnukay2eaxcxjk77picrluuixkwss5orto7tn4yio6igj2gqqo3iputdxbx4qaaw4iv5ms2hzitmma3ugsau3foqrmcopma6gelvn4bgynxhqfaq7sfmhxhjpt4szeeg7sejqegon2ywvw5prexfcrydackf6xm2ydsqy5p5w34f4bnsftw4eaohykoevuav67lyc3emsfgjvx3apajji7dvl26wqmnoj2gynakq3n7wddinsg737yhfmxu5scjjoezcr2fujkmgw76rnobpriotga2zbmeepfiw3x2s62fiorabvlwpwi224q426jwrhtcli7kjs3ez44cnn6xru7xafrsvlwqh46ub7yp7or574c7jblximicrte3x3a2wntl642bxwuirgj3mzzpenggqzvsnjbzgbxmogwvgzjnndgge6722ofpw6a7uqhossl2kzwhjmjlfln7bmyfmkwcgod5nkkgmv-a2b2c2c3e4g2g3g4-5454446665757E776556677E22F23S33',NULL,'Y',0,0,0,0,90,'R','bot chick','four',NULL,NULL,3,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 3','177a4633e2efd724',1.79872616561160850526e+09,'rulespcom3e6ln3bsaecfp6szunmlht5ffvx5rmveebepnukay2eaxcxjk77picrluuixkwss5orto7tn4yio6igj2gqqo3iputdxbx4qaaw4iv5ms2hzitmma3ugsau3foqrmcopma6gelvn4bgynxhqfaq7sfmhxhjpt4szeeg7sejqegon2ywvw5prexfcrydackf6xm2ydsqy5p5w34f4bnsftw4eaohykoevuav67lyc3emsfgjvx3apajji7dvl26wqmnoj2gynakq3n7wddinsg737yhfmxu5scjjoezcr2fujkmgw76rnobpriotga2zbmeepfiw3x2s62fiorabvlwpwi224q426jwrhtcli7kjs3ez44cnn6xru7xafrsvlwqh46ub7yp7or574c7jblximicrte3x3a2wntl642bxwuirgj3mzzpenggqzvsnjbzgbxmogwvgzjnndgge6722ofpw6a7uqhossl2kzwhjmjlfln7bmyfmkwcgod5nkkgmv-a2a3b2b5e3f3f4g4-3444476333336665E2221',NULL,'R',0,0,0,0,100,'R','bot chick','four',NULL,NULL,3,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 4','177a4633e2efd724',1.79872616564538598065e+09,'rulespcom2uolj3btaeh4cw2gohykfuh6ltc7udfhfhknmlk3dlnvtvjkv7b35m2ffaqaeeqq5xes3govtt6mavnnki2u2d4eynzv7eaafxavplhgr6mpwcdouarbknspituaohnpogalva5rhig2rybiepzbgh3hfol6czeue7cdkyeginctn6m2uczpkfdacb4tbi4ivbiru3z7h6soaa3a32weapbn4d2fniivr47qgwizekmtlpupoassq6hkpm5ll2o6lsjq2aubwp6qmnbgkf7goz2vq6zxeasr4jsffuliqvinhp6sjobpbaoxhge4y2ruvc2x3uu6usz2mbg5wjozddl6ejbs54eu5s6hgrs4f2662yzduflaz7iz5uk2p75jwdvw35c7qp5cp74f35blihsqmy57o2rctr7ou7pjnjvojksyberqinh5yfxsvnvbtlb2epeyg5zzj2woex222mn3545y4g644b7jao5dfxum54up2iqt-a3a4b2c2d5f2f5g4-4545454',NULL,'R',0,0,0,0,100,'R','bot pufferfish','four',NULL,NULL,4,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 5','177a4633e2efd724',1.79872616567078304292e+09,'rulespconkuonj3btadd6cxshgdq34nht34ywncfnfvdnepjci4usruzo3xnrxner3yqic5xo357h7dzqsbrtee2nbr2ko4o4kbakyicxvlpi7gh3ba7gaso4wnsd6mdo2fxwbjjkltfcpmcs5wbymeli2hk5qjthozr2d2iui7v2ptfaiqx4iqhezzbmlo3wznpcfnkfcqplrkagpnj22lzjvk74iea7mpo2yicocfapck2qnxh26crzbunfkjmo3dykzkeidwplskjzt5orghibxh573fzudy2x47xgnmen4gafjgbmqydbjcctdvx7ui3qf4el3v5unsnn6tkzo622hiljfhj3wyjmxj3wdqbf4svfhxcwzrs6tbhf2f3tubzdz5deg7wwvwrq55w46ogn5r5dot77xa7m73eudhx64iqowcowu2sva2mm4elt4blspctzgnztsjxghkdzohfbvwv3zhy3bzyn5pdjq5cmdccn5hf7acb6cgw7-a2a5b3c5d2e2e4f2-33441',NULL,'R',0,0,0,0,83,'R','bot penguin','four',NULL,NULL,5,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 6','177a4633e2efd724',1.79872616572236657139e+09,'rulespcom2u63nlbtadh5swq35bws2lxefhxxc4srrr2rcjj4onvs2oxcx7pxjfusdxogmdwgs35rzzc5eejziotqpbas3iyneq2defbad7s2pio5d4mlwca7edenjutedomdpigvkalrutckjrycvq3wdqbedtj5wchf43bhaobcbh6xz7mub2cprdtmddervfvolfvejf3jyqbgvg5fpauwmrm4u245dnyfmdn2fsimcahocicwwpa32dw7gjuzkr7swooaptj5pjdg6syo7ksi5fqlvv3otez4mxkg4vto5ynjxyapjcm4dlfjimu3dk7fjw7rsvssuh6rrj2n2npoo6kx2nvrvjrqtxw7vlc25m5zytdoxsbngcrjj6mtapnyiys26zlm2tse5kvw2ramkom72c4xbfhmkox2g5gy5vqlswbmtg5fqlqxkdg3pwx67vljxh5c7ypso6x22we35hdehybmgsietjgd7jjk3eypfqxxid3gwvdu7kckj2xay42iszls4xwgbwp7phc3ypsecurhvakx2k5xnkdiotzcgsk5oecs4h5dg4raa-b4d2d3e2e3f2f3g3-34444555342',NULL,'R',0,0,0,0,83,'R','bot fox','four',NULL,NULL,6,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 7','177a4633e2efd724',1.79872616579332399375e+09,'rulespcom2u6nn2btadd6sxe32iwuv35vht33rmfekaimiqgutzeegjlplxlh2nvhjgtw3ihlxidap477cz7fasw64elw2d4id3tk6iate4ex2lvybfx7bbv5rhnag2yyvmg3io4yciudgbigjud5a3dflpwhfcmkumybo3nthn75raspbu7ffahij6eofqmmqvcm3uylkes6uiatgkcnslrdswyymg7m2fp6saatmdkwrenyjpj7rlkce4glyo3uiwvfqhoee76meb26rod3dwznpey2bulru3pdc55ezkhnylon4gcx3yozcerxsotbnjoevkdcp7jglbeikdsdtaty2b45szm2wtsth6dwsto3exkrrv7cfrzmkzm4s2hwttue4hpnmkr2fxlumtlwkks2cgqkzz4ue275fdm4otqhohmo6ymvv4mjtzzzp7svz4c5i3jodu7767f5x7uu7x75rwotl7wgzwksfwrfzuheq7ei6quss64lr6ochnb3nkcvwb5eeuvfo5bzz6jsrszkmn3m7g6gmxhhqpzadhnu27tq7obkew6a-a3b2c2d3d4f3f4f5-2455225567F41E444F31S533',NULL,'R',0,0,0,0,100,'R','bot spider','four',NULL,NULL,7,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 8','177a4633e2efd724',1.79872616585601902009e+09,'rulespcom2uolnlbtaeh4swzltcuqg3uyhhh3c7darrk63mrlejcwoljdjzg7xpvrrhgscz5oriixehg65tdkm7hnbgq6mefu2ghiv2tbaqmbx5bk6az2pyi5nmb5imocqmp2udapukxutackyoq3mg53skei4gemiwdrxzpeleqq36irkiwzrku7otfnqslwsqafhonqlpfitei4p4kt7ndacnqnk2mqxbd5hcenildqzpb3otcg46a7ytd7ksidx5c4tw3ovtkjd4wqhdlr5ejt2zjunztk43ygk7ar7ebsc6z2cfqfmjk4xg36cewalip5cddu3u664r45pkrt2sftxydm3ns52wg74iudf5jjoyv2ipd2ylw4dvj2per573uyuautrr27fxm6qez2c6hge7xkjskbcribzpczewyxzmcz64rpkuaqw6pqkhzmpjxq527qs375xpynmp3z747te672rpgonfdknp5oa2zgobz425ul6prbov27ha2oignvr3hjzehuf34cddicwkgxnnvxhtzxtrl5lwedurhukjpf2pqa33gr73i-a2a3a4b4d5f5g3g4-3444333332F41F41S122',NULL,'R',0,0,0,0,100,'R','bot octopus','four',NULL,NULL,8,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 9','177a4633e2efd724',1.79872616589539027209e+09,'rulespcok2u63nibdceh5suzpxouio3wqlh73c6ziigdho6b5sjcmwjncx7t3m5ledjivut2ckjdh43gokhdsqblpocalndbeat3lbiiuv4bh5brubrzpyi2sydqqa5fiypuxmc6qspjgafgwoizm43dreywyeey3mpe4vzjjeef7savujmugvez2mgxbmunlbbevzubb5syleoho3t7j6mjla2oqmqhbb5tbfoss4bnoph4jssnlhsil7iphby6upt236v5k65uwqfdlw5cdj4m3lozqvov4mjxyfvjomygw2sreaxgv6ktd6cwwqlignchdu2tnhveld3qgzw3f2vmn7ysiymkasuykprwsrjb45laijygwfj4s3i3wjrirjhhd6fvbm54pz2cz2ce6hioulapfcitekmpb3rrdekna43tgpa5kl4gkuhrtvc5kp3377lzpez27lyp7fznob6neyj62ujg4f44ywlblmhifjy4xqpdfzxcawokqrz3am5jzvlenc52oitxlyvwr5e6zewqfh6slddpmvcoo2lkp6i3olpboiqkse6qjj5s4vfkdiwbzhd2fyfwjb5tq7qdokbjfnq-a2a3b4e2f3f5g2g4-5711312141',NULL,'Y',0,0,0,0,70,'R','bot dragon','four',NULL,NULL,9,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 10','177a4633e2efd724',1.79872616596606922146e+09,'rulespcok2u63nibdceh5suzpxouio3wqlh73c6ziigdho6b5sjcmwjncx7t3m5ledjivut2ckjdh43gokhdsqblpocalndbeat3lbiiuv4bh5brubrzpyi2sydqqa5fiypuxmc6qspjgafgwoizm43dreywyeey3mpe4vzjjeef7savujmugvez2mgxbmunlbbevzubb5syleoho3t7j6mjla2oqmqhbb5tbfoss4bnoph4jssnlhsil7iphby6upt236v5k65uwqfdlw5cdj4m3lozqvov4mjxyfvjomygw2sreaxgv6ktd6cwwqlignchdu2tnhveld3qgzw3f2vmn7ysiymkasuykprwsrjb45laijygwfj4s3i3wjrirjhhd6fvbm54pz2cz2ce6hioulapfcitekmpb3rrdekna43tgpa5kl4gkuhrtvc5kp3377lzpez27lyp7fznob6neyj62ujg4f44ywlblmhifjy4xqpdfzxcawokqrz3am5jzvlenc52oitxlyvwr5e6zewqfh6slddpmvcoo2lkp6i3olpboiqkse6qjj5s4vfkdiwbzhd2fyfwjb5tq7qdokbjfnq-b2b4c2d5f2f4g2g4-3745445513F45F4E33E663',NULL,'Y',0,0,0,0,72,'R','bot dragon','four',NULL,NULL,9,NULL);
INSERT INTO "rounds" VALUES('1044d7ce3631e52c 11','177a4633e2efd724',1.79872616600055408478e+09,'rulespcok2u63nibdceh5suzpxouio3wqlh73c6ziigdho6b5sjcmwjncx7t3m5ledjivut2ckjdh43gokhdsqblpocalndbeat3lbiiuv4bh5brubrzpyi2sydqqa5fiypuxmc6qspjgafgwoizm43dreywyeey3mpe4vzjjeef7savujmugvez2mgxbmunlbbevzubb5syleoho3t7j6mjla2oqmqhbb5tbfoss4bnoph4jssnlhsil7iphby6upt236v5k65uwqfdlw5cdj4m3lozqvov4mjxyfvjomygw2sreaxgv6ktd6cwwqlignchdu2tnhveld3qgzw3f2vmn7ysiymkasuykprwsrjb45laijygwfj4s3i3wjrirjhhd6fvbm54pz2cz2ce6hioulapfcitekmpb3rrdekna43tgpa5kl4gkuhrtvc5kp3377lzpez27lyp7fznob6neyj62ujg4f44ywlblmhifjy4xqpdfzxcawokqrz3am5jzvlenc52oitxlyvwr5e6zewqfh6slddpmvcoo2lkp6i3olpboiqkse6qjj5s4vfkdiwbzhd2fyfwjb5tq7qdokbjfnq-a3a4b3b5c2d5f3f5-354445532',NULL,'R',0,0,0,0,100,'R','bot dragon','four',NULL,NULL,9,NULL);
INSERT INTO "rounds" VALUES('cb27bce02738908d 1 R','177a4633e2efd724',1.7987261676250658035e+09,'popout6x5-11P1',NULL,'R',0,0,0,0,100,'R','guest','resigned','1+1',NULL,NULL,NULL);
INSERT INTO "rounds" VALUES('ae95441d71e1e4ce 1 R','177a4633e2efd724',1.79872616778863549233e+09,'five-8',NULL,'R',0,0,1,0,100,'R','guest','resigned',NULL,'R-starts',NULL,NULL);
INSERT INTO "rounds" VALUES('5e26b73c19a2a5b3 0','177a4633e2efd724',1.79872616875929117207e+09,'rulespcoo3eo5n3bsadefl5s7enix3o5d7zl2n4yvkejdj2fqmgaznclek6pxtg2fuwxn44exmb6htth7mymctx3aqdpukt4kuy4kuaqbzjphqjhg5da5gqj4jqsj2rnqknqy6kmku2hwgzblhgiviqnjarl3tghmpcteyqhriqtenpcluenlvg7myblhwu7iys6x2ovtwboy65ulefayhuosvylhd67gpvtnfyofn655qk6moigv2mzf5d7nmbc6rnklc73jiun32x4xbvwyka4cazzjm3gtxleskcwsz6axkctishirl6wpzrmmyw4675tnkx4k2semg5fpfvhmnofcw2zl4ghoqhan7677b6zpttdtrkzfcem7kskbikqxi3lupjcg4xzjss2cixphnwo7kvvir7l7gj5sg4bkw-a4b3d2d4e3f3f4g3-',NULL,'Y',0,0,0,0,100,'R','bot parrot','resigned',NULL,NULL,1,NULL);
INSERT INTO "rounds" VALUES('5e26b73c19a2a5b3 1','177a4633e2efd724',1.79872616887100768082e+09,'rulespcoo3eo5n3bsadefl5s7enix3o5d7zl2n4yvkejdj2fqmgaznclek6pxtg2fuwxn44exmb6htth7mymctx3aqdpukt4kuy4kuaqbzjphqjhg5da5gqj4jqsj2rnqknqy6kmku2hwgzblhgiviqnjarl3tghmpcteyqhriqtenpcluenlvg7myblhwu7iys6x2ovtwboy65ulefayhuosvylhd67gpvtnfyofn655qk6moigv2mzf5d7nmbc6rnklc73jiun32x4xbvwyka4cazzjm3gtxleskcwsz6axkctishirl6wpzrmmyw4675tnkx4k2semg5fpfvhmnofcw2zl4ghoqhan7677b6zpttdtrkzfcem7kskbikqxi3lupjcg4xzjss2cixphnwo7kvvir7l7gj5sg4bkw-a2a5c2d2d3e4g2g5-',NULL,'Y',0,0,0,0,100,'R','bot parrot','resigned',NULL,NULL,1,NULL);
INSERT INTO "rounds" VALUES('5e26b73c19a2a5b3 2','177a4633e2efd724',1.79872616907139873509e+09,'rulespcoo3eo5n3bsadefl5s7enix3o5d7zl2n4yvkejdj2fqmgaznclek6pxtg2fuwxn44exmb6htth7mymctx3aqdpukt4kuy4kuaqbzjphqjhg5da5gqj4jqsj2rnqknqy6kmku2hwgzblhgiviqnjarl3tghmpcteyqhriqtenpcluenlvg7myblhwu7iys6x2ovtwboy65ulefayhuosvylhd67gpvtnfyofn655qk6moigv2mzf5d7nmbc6rnklc73jiun32x4xbvwyka4cazzjm3gtxleskcwsz6axkctishirl6wpzrmmyw4675tnkx4k2semg5fpfvhmnofcw2zl4ghoqhan7677b6zpttdtrkzfcem7kskbikqxi3lupjcg4xzjss2cixphnwo7kvvir7l7gj5sg4bkw-b2b3c4d2d3e3f2f3-',NULL,'Y',0,0,0,0,100,'R','bot parrot','resigned',NULL,NULL,1,NULL);
INSERT INTO "rounds" VALUES('50f5d7b59113437d 1 R','177a4633e2efd724',1.79872624290181565287e+09,'117612741375',NULL,'Y',0,0,1,0,NULL,'R','bot chick','four',NULL,NULL,NULL,NULL);
CREATE TABLE runs (id TEXT PRIMARY KEY, profile TEXT NOT NULL, state TEXT NOT NULL);
INSERT INTO "runs" VALUES('1044d7ce3631e52c','177a4633e2efd724','{"id":"","seed":"73C42","stake":1,"pool":["nest_egg","high_roller","bouncer","wallflower","stacker","wages","cold_snap","espresso","light_fingers","skates","frostbite","heist","early_bird","anvil","window","tee","carousel"],"tables":[{"opponent":"frog","charms":[],"rule":""},{"opponent":"crab","charms":[],"rule":""},{"opponent":"chick","charms":["wages"],"rule":"pillar"},{"opponent":"pufferfish","charms":["anvil"],"rule":""},{"opponent":"penguin","charms":["frostbite"],"rule":""},{"opponent":"fox","charms":["heist","arch"],"rule":"open_tab"},{"opponent":"spider","charms":["dice","carousel"],"rule":""},{"opponent":"octopus","charms":["diamond","window"],"rule":""},{"opponent":"dragon","charms":["arch","heist","nest_egg"],"rule":"rockery"}],"day":null,"table":10,"hearts":1,"hand":["light_fingers","espresso","frostbite","cold_snap","high_roller"],"offer":null,"attempts":[{"table":1,"result":"R","feats":[["wins",1],["thrifty wins",1]]},{"table":2,"result":"R","feats":[["wins",1],["thrifty wins",1]]},{"table":3,"result":"Y","feats":[["blocks",4],["chips",1],["freezes",1],["powers",2]]},{"table":3,"result":"R","feats":[["chips",2],["powers",1],["wins",1]]},{"table":4,"result":"R","feats":[["wins",1],["thrifty wins",1]]},{"table":5,"result":"R","feats":[["wins",1],["thrifty wins",1]]},{"table":6,"result":"R","feats":[["chips",2],["wins",1],["thrifty wins",1]]},{"table":7,"result":"R","feats":[["chips",3],["freezes",2],["powers",4],["wins",1]]},{"table":8,"result":"R","feats":[["chips",1],["freezes",2],["powers",3],["wins",1]]},{"table":9,"result":"Y","feats":[["chips",2]]},{"table":9,"result":"Y","feats":[["blocks",1],["chips",3],["freezes",2],["powers",3]]},{"table":9,"result":"R","feats":[["chips",1],["wins",1],["clears",1],["thrifty wins",1],["last heart wins",1]]}],"counts":true,"is_seated":false,"is_given_up":false,"awards":["charm stone","charm arch","charm corner_booth","charm happy_hour","charm encore","charm glue","stake 2"],"pay":28}');
INSERT INTO "runs" VALUES('5e26b73c19a2a5b3','177a4633e2efd724','{"id":"","seed":"7KQ2M","stake":1,"pool":["nest_egg","high_roller","bouncer","heckler","wallflower","stacker","house_cut","wages","top_hat","penthouse","cold_snap","corkscrew","espresso","light_fingers","happy_hour","cover_charge","blizzard","skates","frostbite","glue","heist","encore","early_bird","corner_booth","anvil","trapdoor","stone","window","diamond","tee","bridge","arch","carousel","dice"],"tables":[{"opponent":"parrot","charms":[],"rule":""},{"opponent":"crab","charms":[],"rule":""},{"opponent":"frog","charms":["top_hat"],"rule":"rockery"},{"opponent":"penguin","charms":["frostbite"],"rule":""},{"opponent":"fox","charms":["heist"],"rule":""},{"opponent":"rabbit","charms":["espresso","corkscrew"],"rule":"payday"},{"opponent":"spider","charms":["dice","high_roller"],"rule":""},{"opponent":"dragon","charms":["high_roller","anvil"],"rule":""},{"opponent":"octopus","charms":["diamond","espresso","arch"],"rule":"long_table"}],"day":null,"table":1,"hearts":0,"hand":["trapdoor"],"offer":null,"attempts":[{"table":1,"result":"Y","feats":[]},{"table":1,"result":"Y","feats":[]},{"table":1,"result":"Y","feats":[]}],"counts":false,"is_seated":false,"is_given_up":false,"awards":[],"pay":0}');
INSERT INTO "runs" VALUES('177a4633e2efd724 run 2027-03-01','177a4633e2efd724','{"id":"","seed":"65X72","stake":1,"pool":["nest_egg","high_roller","bouncer","heckler","wallflower","stacker","house_cut","wages","top_hat","penthouse","cold_snap","corkscrew","espresso","light_fingers","happy_hour","cover_charge","blizzard","skates","frostbite","glue","heist","encore","early_bird","corner_booth","anvil","trapdoor","stone","window","diamond","tee","bridge","arch","carousel","dice"],"tables":[{"opponent":"parrot","charms":[],"rule":""},{"opponent":"chick","charms":[],"rule":""},{"opponent":"frog","charms":["penthouse"],"rule":"long_table"},{"opponent":"penguin","charms":["blizzard"],"rule":""},{"opponent":"fox","charms":["light_fingers"],"rule":""},{"opponent":"pufferfish","charms":["anvil","stacker"],"rule":"payday"},{"opponent":"octopus","charms":["happy_hour","early_bird"],"rule":""},{"opponent":"dragon","charms":["arch","happy_hour"],"rule":""},{"opponent":"spider","charms":["glue","happy_hour","top_hat"],"rule":"closing_sale"}],"day":"2027-03-01","table":1,"hearts":3,"hand":[],"offer":null,"attempts":[],"counts":true,"is_seated":true,"is_given_up":false,"awards":[],"pay":0}');
CREATE TABLE searched_rounds (profile TEXT, id TEXT, PRIMARY KEY (profile, id));
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 11');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 10');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 9');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 8');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 7');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 6');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 5');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 4');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 3');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 2');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 1');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','1044d7ce3631e52c 0');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','50f5d7b59113437d 1 R');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','5e26b73c19a2a5b3 2');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','5e26b73c19a2a5b3 1');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','5e26b73c19a2a5b3 0');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','ae95441d71e1e4ce 1 R');
INSERT INTO "searched_rounds" VALUES('177a4633e2efd724','cb27bce02738908d 1 R');
CREATE TABLE seats (
            profile TEXT NOT NULL, id TEXT PRIMARY KEY, address TEXT NOT NULL, route TEXT NOT NULL,
            code TEXT NOT NULL, secret TEXT NOT NULL, options TEXT NOT NULL,
            number INTEGER NOT NULL, face TEXT NOT NULL);
INSERT INTO "seats" VALUES('177a4633e2efd724','0a65a24ca30d9987 0','ws://127.0.0.1:38483','hosted','JYXAJC','b4464e2263cfd055bc4312f8807d5b9d','{"rules":"race","board":null,"clock":null,"handicap":null,"best_of":3,"spectators":false}',0,'cat');
INSERT INTO "seats" VALUES('177a4633e2efd724','a87afd6532b7efff 0','ws://127.0.0.1:35927','server','PXWKQX','46833f9f9b17c227e3e935f0627bca7a','{"rules":"classic","board":null,"clock":"3 days","handicap":null,"best_of":1,"spectators":false}',0,'cat');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('signed_in','"177a4633e2efd724"');
INSERT INTO "settings" VALUES('match_board','"6x5"');
INSERT INTO "settings" VALUES('match_clock','""');
INSERT INTO "settings" VALUES('match_handicap','"R-starts"');
INSERT INTO "settings" VALUES('match_rules','"duel"');
INSERT INTO "settings" VALUES('match_charms','true');
INSERT INTO "settings" VALUES('spectators','true');
CREATE TABLE token_changes (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, amount INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 0 won','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 1 won','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 11 won','177a4633e2efd724',3);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 3 won','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 4 won','177a4633e2efd724',2);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 5 won','177a4633e2efd724',2);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 6 won','177a4633e2efd724',2);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 7 won','177a4633e2efd724',3);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c 8 won','177a4633e2efd724',3);
INSERT INTO "token_changes" VALUES('1044d7ce3631e52c cleared','177a4633e2efd724',10);
INSERT INTO "token_changes" VALUES('177a4633e2efd724 ................R......Y......YR.....YRYRY','177a4633e2efd724',2);
INSERT INTO "token_changes" VALUES('2220d3884e5d5991 2','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('2220d3884e5d5991 3','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('2220d3884e5d5991 4','177a4633e2efd724',1);
INSERT INTO "token_changes" VALUES('2220d3884e5d5991 5 0','177a4633e2efd724',-3);
INSERT INTO "token_changes" VALUES('welcome 177a4633e2efd724','177a4633e2efd724',10);
CREATE INDEX rounds_by_profile ON rounds (profile);
CREATE INDEX tries_by_theme ON puzzle_tries (profile, theme, rated, number);
COMMIT;
