// Made from the API by scripts/page_types.py. Do not edit it: change the Python, and run that.
export interface paths {
    "/api/book": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A booklet's last step. */
        post: operations["print_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/book/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A booklet's second step, once for each row. A server gives up after four seconds. */
        post: operations["make_book_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/book/themes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A booklet's first step. */
        post: operations["read_book_themes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The days of that day's month, as far as that day. */
        get: operations["get_calendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/coach": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description What the latest games say. To start a drill, ask for a game with that mode. */
        get: operations["get_coach"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/definitions/{word}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Up to three senses, in the word's own language. Empty where there is none. */
        get: operations["get_definitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/dictionaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Those on the web in which that language's words can be looked up. The service itself never asks them. */
        get: operations["get_dictionaries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_open_games"];
        put?: never;
        post: operations["start_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_game"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/challenge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A link with which a friend plays against the words of a game that is over. */
        post: operations["get_challenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["finish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["get_hint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{game_id}/words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description An accepted word is on the disk before this replies. A word without `seconds` ends a pause. */
        post: operations["enter_word"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/history.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_history_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_house_words"];
        put?: never;
        /** @description It holds for this browser's later games. Games that have begun keep their words. */
        post: operations["rule_on_word"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-words/many": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["rule_on_words"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ladder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description To play the player's rung, ask for a game whose opponent is ladder. */
        get: operations["get_ladder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/learn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The search on a board of up to 36 cells, step by step. */
        post: operations["trace_search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["upload_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["remove_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/made": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["get_made_board"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/make": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description A server gives up after four seconds. */
        post: operations["make_board"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_options"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A whole `Profile`, with a line for each thing in it. */
        get: operations["export_profile"];
        put?: never;
        /** @description Sending the same again adds nothing. */
        post: operations["import_profile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/referee": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["referee_game"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/referee/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Send the lists on to the referee as they come, so that it can tell a row of words from a row of names. */
        post: operations["read_table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/referee/words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Unlike /api/solve, this leaves out what the family filter hides. */
        post: operations["words_to_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Those in which the caller has a seat, the most lately used first. */
        get: operations["get_own_rooms"];
        put?: never;
        /** @description Seats the caller as host. Play goes on over the WebSocket at /api/rooms/{code}/socket. */
        post: operations["open_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rooms/{code}/qr.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description It does not say whether the room exists, so it is no help in guessing codes. */
        get: operations["get_qr_code"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description They are kept for this player. The reply's name holds them whole, so any request can give it, on any server. */
        post: operations["read_rules_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rules/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["remove_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The body is a JPEG, PNG, WebP or HEIC file. It is not stored. */
        post: operations["scan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/share": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description For a player at localhost, the address is one that other devices can use, if the server has one. */
        post: operations["share_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sheet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_sheet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Like `boggle solve`, this filters nothing. */
        post: operations["solve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_today"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workbook": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description The text is for any route that takes a table. The file is not stored. */
        post: operations["read_workbook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AcceptLate: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            seat: string;
            /** @constant */
            type: "accept-late";
        };
        AddComputer: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            opponent: string;
            /** @constant */
            type: "add-computer";
        };
        Allow: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @constant */
            type: "allow";
            word: string;
        };
        BestWord: {
            language: string;
            points: number;
            word: string;
        };
        BoardRequest: {
            /** @description Board text, as the command line takes it */
            board: string;
            /** @description House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none. */
            house?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            rules?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        BoardView: {
            /** @description A few sentences on what is unusual about it, or none */
            advice: string;
            /** @description By cell */
            dice: components["schemas"]["DieView"][];
            /** @description Lower case; . is a blocked cell */
            faces: string[][];
            /** @description The letters that are matched as others */
            folds: {
                [key: string]: string;
            };
            /** @description Whether it has no special face, and its dice touch as those in the box do */
            is_plain: boolean;
            /** @description As the dice show them, without their values and bonuses */
            labels: string[][];
            language: string;
            text: string;
        };
        BookRequest: {
            /** @description The app's, for each puzzle's QR code */
            app?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            /** @default false */
            large_print?: boolean;
            min_length?: number | null;
            /**
             * @default a4
             * @enum {string}
             */
            paper?: "a4" | "letter";
            /**
             * @default 1
             * @enum {integer}
             */
            per_page?: 1 | 2 | 4;
            puzzles: components["schemas"]["MadeRow"][];
            rules?: string | null;
            /** @description By default, Word hunt in the language of the words */
            title?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        BookView: {
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description In base64 */
            pdf: string;
        };
        ChallengeLink: {
            /** @description How many of the others who were asked for are not in it */
            left_out: number;
            /** @description From the page's root */
            link: string;
            /** @description What to send with it. It has the score before any word is struck out, and no word. */
            text: string;
        };
        ChallengeRequest: {
            /** @description The challenger's, for the friend to see */
            name: string;
            /**
             * @description Whether to add the others in the board's table, as many as fit
             * @default false
             */
            with_others?: boolean;
        };
        ClaimRequest: {
            /** @description Board text, as the command line takes it */
            board: string;
            /** @description House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none. */
            house?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            players?: components["schemas"]["PaperList"][];
            rules?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        Claimable: {
            board: components["schemas"]["BoardView"];
            /** @description One for each player */
            lists: components["schemas"]["ListInFull"][];
            words: components["schemas"]["WordView"][];
        };
        ClockView: {
            limit: number | null;
            paused: boolean;
            remaining: number | null;
        };
        CoachView: {
            drills: components["schemas"]["DrillsView"];
            families: components["schemas"]["FamilyView"][];
            /** @description How many the report rests on */
            games: number;
            /** @description How many more games it takes before a habit can be told from chance */
            games_needed: number;
            habits: components["schemas"]["Habit"][];
            /** @description The code of their words' language. With no games, it is empty. */
            language: string;
            progress: components["schemas"]["ProgressView"] | null;
            /** @description Whether only everyday words count as missed. Some lists mark none. */
            spares_rare_words: boolean;
            /** @description By points lost times chance, the highest first */
            words: components["schemas"]["MissView"][];
        };
        Comparison: {
            differences: components["schemas"]["DifferenceView"][];
            /** @description All that a difference may have, in the order to show them */
            headings: string[];
            /** @description A summary, and then any fault of getAllValidWords's that is not one word's */
            notes: string[];
        };
        Configure: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            settings: components["schemas"]["RoomSettings-Input"];
            /** @constant */
            type: "settings";
        };
        /** @description Every entry of the round is judged again on this board. */
        CorrectBoard: {
            /** @description Board text, as the command line takes it */
            board: string;
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            round_id: string;
            /** @constant */
            type: "correct-board";
        };
        CountsMessage: {
            clock: components["schemas"]["ClockView"];
            /** @description Each player's number of words so far, by their seat's id */
            counts: {
                [key: string]: number;
            };
            /**
             * @default counts
             * @constant
             */
            type: "counts";
        };
        DailyFindAll: {
            id: string;
            /** @description Null until it is over */
            score: number | null;
            words_left: number | null;
        };
        DailyGame: {
            id: string;
            /** @description Null until it is over */
            score: number | null;
        };
        DailyResult: {
            id: string;
            over: boolean;
            rank: components["schemas"]["RankView"];
            score: number;
        };
        DatedRuling: {
            /**
             * @description In seconds since 1970, or 0 if that is not known
             * @default 0
             */
            changed?: number;
            /** @default en */
            language?: string;
            /** @description Null undoes an earlier ruling */
            ruling: ("add" | "ban") | null;
            word: string;
        };
        DayRequest: {
            /** @description The player's own date. Leave it out for UTC's. */
            day?: string | null;
            /** @description Of the boards, as a daily game's request has it */
            language?: string | null;
        };
        DayView: {
            day: string;
            /** @description Whether it was played on its own day, and so counts in a streak */
            kept: boolean;
            number: number;
            /** @description In any language, as `kept` is. The two results are of one language. */
            played: boolean;
            /** @description Null until it has a word, or is over */
            puzzle: components["schemas"]["DailyResult"] | null;
            sprint: components["schemas"]["DailyResult"] | null;
        };
        Dictionary: {
            name: string;
            /** @description With {word} where the word goes */
            url: string;
        };
        DieView: {
            /** @description 2l, 3l, 2w, 3w or empty */
            bonus: string;
            /** @description The ways to use it. A blocked cell has none. */
            options: components["schemas"]["OptionView"][];
            touches: number[];
            /** @description Its letters' value, such as 4, or 1|3 for a choice; empty if the rules have none */
            value: string;
        };
        DifferenceView: {
            heading: string;
            /** @description The player's dice if it gave some, and otherwise the true ones if there are any */
            path: number[];
            /** @description What the student's player gave, and why that is wrong */
            text: string;
            word: string;
        };
        /** @description Undoes an `allow`. */
        Disallow: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @constant */
            type: "disallow";
            word: string;
        };
        Done: {
            /**
             * @default done
             * @constant
             */
            type: "done";
        };
        /** @description A piece of a list that may be words, or may be a heading or a remark. */
        Doubt: {
            line: number;
            text: string;
            words: string[];
        };
        DrillsView: {
            /** @description Words that have been drilled, and are due again */
            due: number;
            /** @description Missed words that have not been drilled */
            new: number;
            /** @description When the first of those is, in ISO 8601 */
            next_due: string | null;
            /** @description Words that are not due yet */
            resting: number;
        };
        /** @description The round counts for nothing, and is played again. */
        DropRound: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            round_id: string;
            /** @constant */
            type: "drop-round";
        };
        Ending: {
            /** @description Of all the board's words, which is what the unbeatable computer scores alone */
            all_points: number;
            /** @description An everyday word, which does not give the star word away */
            best_missed: components["schemas"]["WordView"] | null;
            /** @description Of those that the player found, and that no hint gave away */
            best_word: components["schemas"]["WordView"] | null;
            /** @description By a word that a hint gave away */
            best_word_is_outdone: boolean;
            hints: number;
            /** @description The same day's other board, puzzle or sprint, if the player has yet to finish that */
            other_board: string | null;
            /** @description Against the games that the player had ended before this one */
            records: components["schemas"]["NewRecord"][];
            /** @description As it stood on its day. Null unless it is a daily board, begun on that day. */
            streak: number | null;
        };
        EnterList: {
            /** @description As for a word */
            id?: string | null;
            round_id: string;
            /** @description As for a word */
            seconds?: number | null;
            /** @description Words as a player writes them, which are read as the referee does */
            text: string;
            /** @constant */
            type: "list";
        };
        EnterWord: {
            /** @description The sender's own name for this entry. Sent again with the same id, it gets its first verdict again. */
            id?: string | null;
            /** @description The cells that the player traced, which the word then scores. Without them it scores its best path. */
            path?: number[] | null;
            round_id: string;
            /** @description The seconds played when it was entered, for a word that may be held up on its way */
            seconds?: number | null;
            /** @constant */
            type: "word";
            word: string;
        };
        /** @description All that may be known of a player by someone who has not finished the board. */
        Entrant: {
            hints: number;
            is_you: boolean;
            name: string;
            /** @description Before any word is struck out */
            points: number;
            /** @description Whether they had finished the board before */
            replay: boolean;
            /** @description With those that are struck out */
            word_count: number;
        };
        EntryRequest: {
            /** @description The sender's own name for this entry. Sent again with the same id, it gets its first verdict again. */
            id?: string | null;
            /** @description The cells that the player traced, which the word then scores. Without them it scores its best path. */
            path?: number[] | null;
            /** @description The seconds played when it was entered, for a word that may be held up on its way */
            seconds?: number | null;
            word: string;
        };
        EntryView: {
            path: number[] | null;
            points: number;
            reason: string;
            verdict: components["schemas"]["Verdict"];
            word: string;
        };
        FamilyView: {
            /** @enum {string} */
            kind: "endings" | "anagrams";
            /** @description Those that are missed more often than found */
            members: components["schemas"]["MissView"][];
            /** @description Null for anagrams */
            stem: string | null;
        };
        Finish: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @constant */
            type: "finish";
        };
        GameView: {
            board: components["schemas"]["BoardView"];
            /** @description The words that count towards the rank, the shortest first */
            by_length: components["schemas"]["LengthView"][];
            clock: components["schemas"]["ClockView"];
            /** @description Of a student's own player with the truth; null without --player */
            comparison: components["schemas"]["Comparison"] | null;
            computer_plays_live: boolean;
            /** @description The date, if it is that day's daily board */
            daily: string | null;
            /** @description Null until the game is over */
            ending: components["schemas"]["Ending"] | null;
            /** @description Null unless the game's mode requires certain words */
            goal: components["schemas"]["GoalView"] | null;
            /** @description Once it is over, everyone whose link to this board has been opened. The review's outcome is then theirs. */
            group: components["schemas"]["GroupView"] | null;
            /** @description The last one, until its word is found or the game is over */
            hint: components["schemas"]["Hint"] | null;
            /** @description How many the player has taken */
            hints: number;
            id: string;
            /** @description Null unless the opponent is a rung of the ladder */
            ladder: components["schemas"]["RungView"] | null;
            /** @description The address that opens the same game: its board, rules, house words and computer */
            link: string;
            /** @description Whether its list tells everyday words from rare ones. If not, all are `common`. */
            marks_everyday: boolean;
            min_length: number;
            /** @description That day's. The first is 2026-01-01. */
            number: number | null;
            /** @description A computer's name, or friend, or none */
            opponent: string;
            over: boolean;
            /** @description The person, and then their opponent if they have one */
            players: components["schemas"]["PlayerView"][];
            /** @description Null in a drill, and on a student's own player */
            rank: components["schemas"]["RankView"] | null;
            /** @description Whether its clock has yet to be started, by resuming it */
            ready: boolean;
            /** @description Null until the round is over */
            review: components["schemas"]["Review"] | null;
            rules: string;
            rules_title: string;
            /** @description Once it is over, its result as text to paste, which gives away no word */
            share: string | null;
            /** @description A sentence on what becomes of a word that both players have */
            shared_words: string;
            /** @description The address that opens that daily board, on any day */
            short_link: string | null;
            /** @description While a challenge is in play, the friend with the most points */
            to_beat: components["schemas"]["Entrant"] | null;
        };
        GoalView: {
            /** @description What to say beside the counts */
            about: string;
            /** @description What to say as the game begins */
            advice: string;
            /** @description The shortest first */
            by_length: components["schemas"]["LengthView"][];
            /** @description Of the required words, which in this game are the ones marked `common` */
            left: number;
            mode: string;
            /** @description The cells that no required word needs any longer. A drill does not say. */
            spent: number[];
            /** @description The long word that a daily puzzle is made round */
            star: components["schemas"]["StarView"] | null;
            title: string;
            total: number;
        };
        GroupView: {
            /** @description The best first */
            rows: components["schemas"]["PlacingView"][];
            /** @description Whether the rules strike out shared words */
            strikes: boolean;
        };
        Habit: {
            advice: string;
            evidence: string;
            examples: string[];
            name: string;
            title: string;
        };
        Handicap: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            min_length: number | null;
            seat: string;
            /** @constant */
            type: "handicap";
        };
        /**
         * @description All that the hints have said of their word. If the board has no word left, there is none to speak of.
         *
         *     `words_left` counts the expected words by length. `letters` begin the word, and `cells` spell them.
         *     `next` is what one more hint would add, and `star` is whether the word is the puzzle's star.
         */
        Hint: {
            cells: number[];
            length: number | null;
            letters: string;
            meaning: string | null;
            next: ("meaning" | "letters" | "word") | null;
            star: boolean;
            start_cell: number | null;
            word: string | null;
            words_left: {
                [key: string]: number;
            };
        };
        History: {
            /** @description The longest that the player has found, but for those of replays */
            best_words: components["schemas"]["BestWord"][];
            /** @description Of all that the player has found alone, even in a game that is unfinished */
            different_words: number;
            /** @description Finished games, the newest first. All the replies to one game make one row. */
            games: components["schemas"]["PastGame"][];
            played: number;
            /** @description The lowest first */
            ranks: components["schemas"]["RankCount"][];
            /** @description For each language and set of terms, the most played first */
            records: components["schemas"]["PersonalBest"][];
            /** @description Games that are damaged, and so left out */
            unreadable: number;
            /** @description Not counting replays */
            won: number;
        };
        HouseWord: {
            language: string;
            /** @enum {string} */
            ruling: "add" | "ban";
            word: string;
        };
        /** @description How many things were new. */
        Imported: {
            games: number;
            house_words: number;
            lists: number;
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            rules: number;
            /** @description Those that were here, and had been played on elsewhere */
            updated_games: number;
        };
        Join: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            name: string;
            /** @constant */
            type: "join";
        };
        Ladder: {
            /** @description The highest rung reached */
            highest: number;
            /** @description Of the computer on that rung */
            name: string;
            /** @description Of all the rungs, from the lowest */
            names: string[];
            /** @description Not counting replays, or games in which the player found no word */
            played: number;
            /** @description The player's, from 1 */
            rung: number;
            rungs: number;
            /** @description To reach the next rung; null at the top */
            wins_needed: number | null;
            won: number;
        };
        Leave: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @constant */
            type: "leave";
        };
        LengthView: {
            left: number;
            length: number;
            total: number;
        };
        Lesson: {
            min_length: number;
            paths: string;
            paths_are_exact: boolean;
            run_names: string[];
            runs: components["schemas"]["Run"][];
        };
        LessonRequest: {
            /** @description Board text, as the command line takes it */
            board: string;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            rules?: string | null;
            /**
             * @description One of the reply's run_names, to have beside the right search
             * @default right
             */
            run?: string;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        LessonView: {
            board: components["schemas"]["BoardView"];
            lesson: components["schemas"]["Lesson"];
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
        };
        ListInFull: {
            /** @description The runs of words in it that are no entries, such as headings */
            skipped: string[][];
            /** @description With its shorthand spelt out */
            text: string;
        };
        ListView: {
            id: string;
            language: string;
            name: string;
            uploaded: boolean;
        };
        MadeRow: {
            /** @description Board text, as the command line takes it */
            board: string;
            title: string;
            words: string[];
        };
        MadeView: {
            board: components["schemas"]["BoardView"];
            /** @enum {string} */
            difficulty: "easy" | "medium" | "hard";
            /** @description The address that opens a game on this board */
            link: string;
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description The request that gives this puzzle again, in any browser */
            puzzle: components["schemas"]["SheetRequest"];
            score: number;
            /** @description The address of the sheet to print */
            sheet: string;
            /** @description The points for good, great and expert */
            targets: {
                [key: string]: number;
            };
            words: components["schemas"]["WordView"][];
        };
        MakeRequest: {
            avoid?: string[];
            /** @description Keep to boards that this set can roll */
            dice?: string | null;
            difficulty?: ("easy" | "medium" | "hard") | null;
            /** @default false */
            every_die?: boolean;
            /**
             * @description Aim at plenty of everyday words, with each die in one, but do not insist
             * @default false
             */
            fair?: boolean;
            /**
             * @description Include as many of the words as fit; a note names the rest
             * @default false
             */
            fit?: boolean;
            include?: string[];
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            max_score?: number | null;
            max_words?: number | null;
            min_length?: number | null;
            /** @default 0 */
            min_score?: number;
            /** @default 0 */
            min_words?: number;
            rules?: string | null;
            seed?: number | null;
            /** @default 4x4 */
            size?: string;
            /** @description By default, Word hunt in the language of the words */
            title?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        MissView: {
            /** @description The share of rolled boards that have it */
            chance: number;
            found: number;
            /** @description In how many games */
            missed: number;
            points_lost: number;
            word: string;
        };
        MoveView: {
            /** @description Rungs up, or if it is negative, down */
            by: number;
            /** @description Of the computer on that rung */
            name: string;
            /** @description A sentence or two that say so */
            text: string;
            /** @description The player's rung after this game */
            to: number;
        };
        NewGame: {
            /** @description Leave it out to roll one */
            board?: string | null;
            /** @description A challenge link's `from`. That friend is then the opponent. */
            challenger?: string | null;
            /**
             * @description A day's board in `language`, or else in the host's, with the classic rules. A language that has no daily boards gets the English ones. Each can be played once.
             * @default false
             */
            daily?: boolean;
            /** @description For a daily board: the player's own date, or an earlier one */
            day?: string | null;
            dice?: string | null;
            /** @description A challenge link's `found` */
            found?: string | null;
            /** @description A challenge link's `day`, whose sprint its board may be */
            from_day?: string | null;
            /** @description A challenge link's `game`, which names the friend's game */
            from_game?: string | null;
            /**
             * @description A challenge link's `hints`, which the friend took
             * @default 0
             */
            hints?: number;
            /** @description House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none. */
            house?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            /** @description One of drill, find-all. Leave it out for the timed game. */
            mode?: string | null;
            /** @description One of the options' opponents; none; ladder, for the player's rung; a rung, such as ladder-3; or auto, for the rules' `usual_opponent`. The default is perfect, or with `day`, none. */
            opponent?: string | null;
            /** @description A challenge link's `others`, the rest of the friend's table */
            others?: string | null;
            /**
             * @description Whether a clock waits for the player to resume it
             * @default false
             */
            paused?: boolean;
            /** @description A challenge link's `replay`, which names the friend's first try */
            replay?: string | null;
            /** @description A challenge link's `re`, which names the game that it answers */
            reply_to?: string | null;
            rules?: string | null;
            /** @description 0 for no clock */
            seconds?: number | null;
            seed?: number | null;
            /** @description Rows by columns, such as 4x4 */
            size?: string | null;
            /** @description The player's own date, which tells whether a daily board is late */
            today?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        NewRecord: {
            /** @enum {string} */
            kind: "score" | "share" | "word" | "streak";
            /** @description Points, a percentage of the everyday words, letters or days */
            value: number;
        };
        NewRoom: {
            name: string;
            /** @description The list that its settings start with */
            words?: string | null;
        };
        OpenGames: {
            /** @description Today's by UTC, in the host's language, if the player has begun it */
            daily: components["schemas"]["DailyGame"] | null;
            /** @description The same for Find them all */
            daily_find_all: components["schemas"]["DailyFindAll"] | null;
            /** @description The newest first */
            unfinished: components["schemas"]["UnfinishedGame"][];
        };
        OptionView: {
            /** @description Only at a word's end */
            at_end: boolean;
            /** @description Only at a word's start */
            at_start: boolean;
            /** @description Or ? for any one letter */
            letters: string;
        };
        Options: {
            custom_board: string;
            /** @description What the button says that fills it in */
            custom_board_button: string;
            custom_board_name: string;
            /** @description That of `default_words` */
            default_language: string;
            default_min_length: number | null;
            default_rules: string;
            default_words: string;
            dice: string[];
            /** @description If so, a player's boards do not start in the language that they read */
            host_chose_words: boolean;
            /** @description Each one's name, by its code */
            languages: {
                [key: string]: string;
            };
            /** @description That of the player's latest game, if they have had one */
            last_language: string | null;
            /** @description What the home page should say about this host */
            notes: string[];
            opponents: string[];
            /** @description From the files that this player has loaded */
            own_rules: components["schemas"]["RulesView"][];
            /** @description The codes of the languages in which a lone q on a board is Q, and not Qu */
            plain_q: string[];
            rules: components["schemas"]["RulesView"][];
            word_lists: components["schemas"]["ListView"][];
        };
        PaperList: {
            /** @description The texts of doubts that are words */
            count?: string[];
            /**
             * @description The name is the top of a table's column. The game is refused if such names look like words of the board.
             * @default false
             */
            from_table?: boolean;
            min_length?: number | null;
            name: string;
            /** @description The texts of doubts that are headings or remarks */
            skip?: string[];
            /** @description Split by lines, commas or spaces */
            words: string;
        };
        PastGame: {
            board: string;
            common_found: number;
            common_total: number;
            computer_score: number;
            daily: string | null;
            friend?: string | null;
            hints: number;
            id: string;
            /** @description The board's */
            language: string;
            mode?: string | null;
            mode_title: string | null;
            opponent: string;
            /** @description In the board's table, whose best other player is then the `friend` */
            place?: number | null;
            /** @description How many are in that table */
            players?: number | null;
            /** @description Null for a drill */
            rank: string | null;
            /** @description The player had this board in an earlier game, so this one sets no record */
            replay: boolean;
            result_of?: string | null;
            rules: string;
            /** @default  */
            rules_text?: string;
            /** @description The opponent's, if that is a rung of the ladder */
            rung_name: string | null;
            score: number;
            started: string;
            struck: components["schemas"]["ScoredWord"][];
            /** @default  */
            terms?: string;
            words: components["schemas"]["ScoredWord"][];
        };
        PathView: {
            path: number[];
            points: number;
        };
        PauseRequest: {
            /** @description The seconds played when the player paused. The clock goes back to that. */
            seconds?: number | null;
        };
        PersonalBest: {
            best_score: number;
            /** @description Of a board's everyday words, from 0 to 1 */
            best_share: number;
            games: number;
            /** @description Of the boards */
            language: string;
            /** @description The rules, size and clock, in words */
            terms: string;
        };
        PhotoView: {
            /** @description Faces in lower case, such as e:3l or u|l; . is blocked, and q has no U */
            board: string[][];
            /** @description The probability that each face is right */
            confidence: number[][];
            /** @description The board's, clockwise from the first cell, as shares of the picture's width and height */
            corners: number[][];
            /** @description The cells that a person should check */
            doubtful: number[];
            /** @description Those of them whose bonus, or lack of one, is in doubt */
            doubtful_bonuses: number[];
            /** @description Those of them whose letters are in doubt */
            doubtful_letters: number[];
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description The picture as a small, upright JPEG in base64, since few browsers can show HEIC */
            preview: string;
        };
        /** @description It gets a `done`. A page cannot see the socket's own pings, so this is how it knows that the line is alive. */
        Ping: {
            /** @constant */
            type: "ping";
        };
        PlacingView: {
            /** @description The words that nobody else found */
            alone: components["schemas"]["WordView"][];
            hints: number;
            is_you: boolean;
            name: string;
            /** @description From 1. Those who tie share one. */
            place: number;
            /** @description Before any word is struck out */
            points: number;
            /** @description Whether they had finished the board before */
            replay: boolean;
            score: number;
            /** @description The rest */
            shared: components["schemas"]["WordView"][];
            /** @description With those that are struck out */
            word_count: number;
        };
        PlayerView: {
            name: string;
            /** @description Null while it is secret */
            score: number | null;
            struck: components["schemas"]["WordView"][];
            word_count: number;
            /** @description Another player's are empty until the round is over */
            words: components["schemas"]["WordView"][];
        };
        PlayersDoubt: {
            line: number;
            /** @description Their place among the players, from 0 */
            player: number;
            text: string;
            words: string[];
        };
        /** @description The file, or any part of it. A large one is sent a part at a time. */
        Profile: {
            /** @constant */
            format: "boggle-kit profile";
            /** @description As an export has them */
            games?: {
                [key: string]: unknown;
            }[];
            /** @description With those that were removed */
            house_words?: components["schemas"]["DatedRuling"][];
            lists?: components["schemas"]["Upload"][];
            rules?: string[];
            version: number;
        };
        ProgressView: {
            before: number | null;
            latest: number;
            rules_title: string;
            /** @description Of the words that were there, in each game on those terms, the oldest first */
            shares: number[];
            /** @description Such as 4x4 */
            size: string;
            /** @description How many games `latest` and `before` are each the mean of */
            stretch: number;
            time_limit: number | null;
            /** @enum {string} */
            trend: "up" | "down" | "level" | "unknown";
        };
        RankCount: {
            name: string;
            /** @description The same for Find them all, with the daily puzzles that are unfinished */
            puzzles: number;
            /** @description How many first tries at the usual game ended at this rank */
            races: number;
        };
        RankView: {
            /** @description Of the words marked `common` */
            found: number;
            name: string;
            /** @description How many more of the words marked `common` the next rank takes */
            needs: number;
            /** @description Null once no word that counts is left */
            next: string | null;
            /** @description From 0, for the lowest */
            step: number;
            /** @description For each step, the words that it takes on this board */
            thresholds: number[];
            total: number;
        };
        RefereeRequest: {
            /** @description Words to count although the list lacks them */
            accept?: string[];
            /** @description Board text, as the command line takes it */
            board: string;
            /** @description House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none. */
            house?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            players: components["schemas"]["PaperList"][];
            rules?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        RefereedGameView: {
            /** @description What became of each word of `accept`, in order */
            accepted: components["schemas"]["EntryView"][];
            board: components["schemas"]["BoardView"];
            /** @description What can be read both ways. Send each text back in `count` or `skip`. */
            doubts: components["schemas"]["PlayersDoubt"][];
            /** @description What nobody wrote down: everyday words first, and the best first among them */
            missed: components["schemas"]["WordView"][];
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            players: components["schemas"]["RefereedPlayer"][];
            /** @description None while there are doubts */
            winners: string[];
        };
        RefereedPlayer: {
            name: string;
            refused: components["schemas"]["EntryView"][];
            /** @description Null while it is secret */
            score: number | null;
            struck: components["schemas"]["WordView"][];
            word_count: number;
            /** @description Another player's are empty until the round is over */
            words: components["schemas"]["WordView"][];
        };
        Refusal: {
            /** @description The type of the command that was refused, if it could be read */
            command: string | null;
            detail: string;
            /**
             * @description Whether the same command may work later
             * @default false
             */
            retry: boolean;
            /**
             * @default refusal
             * @constant
             */
            type: "refusal";
        };
        Refused: {
            detail: string;
            /**
             * @description The field at fault, if there is one, such as players.0.name
             * @default
             */
            field?: string;
        };
        RefusedWord: {
            reason: string;
            word: string;
        };
        Removal: {
            id: string;
        };
        Remove: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            seat: string;
            /** @constant */
            type: "remove";
        };
        ResumeRequest: {
            /**
             * @description The seconds since the player resumed. They count as played.
             * @default 0
             */
            ago?: number;
        };
        Review: {
            /** @description How many of the words marked `common` the player found */
            common_found: number;
            common_total: number;
            /** @description Everyday words first, and the best first among them */
            missed: components["schemas"]["WordView"][];
            outcome: string;
            /** @description Entries that were on the board but not in the list */
            unlisted: string[];
        };
        RoomCode: {
            code: string;
        };
        RoomMessage: {
            /** @description After the round: the words that the list lacks, and the host has accepted */
            allowed: string[];
            best_missed: components["schemas"]["WordView"] | null;
            board: components["schemas"]["BoardView"] | null;
            clock: components["schemas"]["ClockView"] | null;
            code: string;
            /** @description Whether the host gave this round's board, and so may correct it or drop the round */
            correctable: boolean;
            /** @description Whether the host has corrected this round's board */
            corrected: boolean;
            /** @description Whether the round after `round_number` was dropped, and is yet to be played again */
            dropped: boolean;
            host: string | null;
            join_url: string;
            match_winners: string[];
            /** @description The viewer's own, in this round */
            min_length: number | null;
            /** @description Warnings about this round's board */
            notes: string[];
            /** @enum {string} */
            phase: "lobby" | "countdown" | "playing" | "reveal";
            /** @description Whether other devices can open that address */
            reachable: boolean;
            /** @description Whether the host has removed this device's player */
            removed: boolean;
            round_id: string | null;
            round_number: number;
            round_winners: string[];
            /** @description This match's. Once it is over, the settings' are for the next. */
            rounds: number;
            seats: components["schemas"]["SeatView"][];
            settings: components["schemas"]["RoomSettings-Output"];
            starts_in: number;
            /** @description Whether a word that two players have in this round is struck out */
            strikes_shared: boolean;
            /**
             * @default room
             * @constant
             */
            type: "room";
            you: string | null;
        };
        "RoomSettings-Input": {
            dice?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            /**
             * @description Whether real dice are used, so that the host gives each round's board
             * @default false
             */
            on_the_table?: boolean;
            /** @default 3 */
            rounds?: number;
            rules?: string | null;
            /** @description 0 for no clock */
            seconds?: number | null;
            /** @description Rows by columns, such as 4x4 */
            size?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        "RoomSettings-Output": {
            dice: string | null;
            /** @description Without `words`, that language's usual list */
            language: string | null;
            min_length: number | null;
            /**
             * @description Whether real dice are used, so that the host gives each round's board
             * @default false
             */
            on_the_table: boolean;
            /** @default 3 */
            rounds: number;
            rules: string | null;
            /** @description 0 for no clock */
            seconds: number | null;
            /** @description Rows by columns, such as 4x4 */
            size: string | null;
            /** @description One of the word lists in the options; never a path */
            words: string | null;
        };
        RowRequest: {
            /** @description For a row that gives none */
            difficulty?: ("easy" | "medium" | "hard") | null;
            /** @default false */
            fit?: boolean;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            row: components["schemas"]["ThemeRow"];
            rules?: string | null;
            /** @description The book's. It gives the boards that `boggle book --seed` does. */
            seed: number;
            /** @description For a row that gives none */
            size?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        RowView: {
            /** @description Null if the order could not be met */
            board: string | null;
            /** @description Why not, or which words were left out */
            notes: string[];
        };
        RulesFile: {
            /** @description The file's */
            name: string;
            text: string;
        };
        RulesName: {
            /** @description A preset's name, or the keys of a rules file as an inline table; never a path */
            name: string;
        };
        RulesView: {
            /** @description A few sentences on its board, clock and points */
            about: string;
            /** @description Whether letters have values, for a board's bonuses to multiply */
            counts_bonuses: boolean;
            dice: string;
            min_length: number;
            /** @description What a request gives as its `rules` */
            name: string;
            seconds: number | null;
            title: string;
            /** @description What a game's opponent auto stands for here: ladder or perfect */
            usual_opponent: string;
        };
        RulingRequest: {
            /** @default en */
            language?: string;
            /** @description Null undoes an earlier ruling */
            ruling: ("add" | "ban") | null;
            word: string;
        };
        Rulings: {
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            refused: components["schemas"]["RefusedWord"][];
            saved: string[];
        };
        RulingsRequest: {
            /** @default en */
            language?: string;
            /** @enum {string} */
            ruling: "add" | "ban";
            words: string[];
        };
        Run: {
            entered: number;
            events: number[];
            faces: string[];
            is_cut_short: boolean;
            keeps_marks: boolean;
            meaning: string;
            missed: string[];
            name: string;
            pruned: number;
            trie: {
                [key: string]: string;
            };
            word_count: number;
            wrong: string[];
        };
        RungView: {
            /** @description Null until the game is over */
            move: components["schemas"]["MoveView"] | null;
            name: string;
            /** @description The computer's, from 1 */
            rung: number;
            rungs: number;
        };
        /** @description It only tells the others. The player may still enter words. */
        SayFinished: {
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @default true */
            finished?: boolean;
            round_id: string;
            /** @constant */
            type: "finished";
        };
        ScoredWord: {
            points: number;
            word: string;
        };
        SeatView: {
            /** @description After the round: its words that only the list refused */
            disputed: string[];
            /** @description Its player has said that all their words for this round are in */
            finished: boolean;
            id: string;
            /** @description After the round: its words that were held up, which the host may accept */
            late: string[];
            /** @description Its player has gone, and it is shown because its results stand */
            left: boolean;
            min_length: number | null;
            name: string;
            opponent: string | null;
            /** @description Its part in this round, once that has begun */
            play: components["schemas"]["PlayerView"] | null;
            present: boolean;
            total: number;
        };
        SenseView: {
            /** @description The word itself, or the one that it is a form of, as a dictionary spells it */
            headword: string;
            meaning: string;
            /** @description A language model wrote it. Any other is from WordNet or Wiktionary. */
            model_written: boolean;
            /** @description Empty if the dictionary does not say */
            part_of_speech: string;
        };
        ShareRequest: {
            /** @description From the page's root */
            link: string;
            /** @description The page's own address, ending in a slash */
            page: string;
        };
        SharedLink: {
            address: string;
            /** @description The rows of its QR code, with 1 for dark. There are none if it is too long. */
            qr: string[];
            /** @description Whether other devices can open that address */
            reachable: boolean;
        };
        SheetRequest: {
            /** @description Board text, as the command line takes it */
            board: string;
            /** @description House words in place of the player's own, such as zorb,-cat. A hyphen bans, or alone is none. */
            house?: string | null;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            rules?: string | null;
            theme?: string[];
            /** @description By default, Word hunt in the language of the words */
            title?: string | null;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        SocketCommand: components["schemas"]["Ping"] | components["schemas"]["Join"] | components["schemas"]["Leave"] | components["schemas"]["SayFinished"] | components["schemas"]["EnterWord"] | components["schemas"]["EnterList"] | components["schemas"]["Start"] | components["schemas"]["Finish"] | components["schemas"]["Configure"] | components["schemas"]["AddComputer"] | components["schemas"]["Handicap"] | components["schemas"]["Remove"] | components["schemas"]["Allow"] | components["schemas"]["Disallow"] | components["schemas"]["AcceptLate"] | components["schemas"]["CorrectBoard"] | components["schemas"]["DropRound"];
        SocketMessage: components["schemas"]["RoomMessage"] | components["schemas"]["CountsMessage"] | components["schemas"]["VerdictMessage"] | components["schemas"]["VerdictsMessage"] | components["schemas"]["Done"] | components["schemas"]["Refusal"];
        SolutionView: {
            board: components["schemas"]["BoardView"];
            /** @description The address that opens a game on this board */
            link: string;
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            score: number;
            words: components["schemas"]["WordView"][];
        };
        StarView: {
            clue: string;
            length: number;
            /** @description Null until it is found, or the game is over */
            word: string | null;
        };
        /** @description The next round; after a match's last, a rematch. */
        Start: {
            board?: string | null;
            /**
             * @description Ask for a `done` once it has been carried out
             * @default false
             */
            confirm?: boolean;
            /** @constant */
            type: "start";
        };
        StartedGameView: {
            board: components["schemas"]["BoardView"];
            /** @description The words that count towards the rank, the shortest first */
            by_length: components["schemas"]["LengthView"][];
            clock: components["schemas"]["ClockView"];
            /** @description Of a student's own player with the truth; null without --player */
            comparison: components["schemas"]["Comparison"] | null;
            computer_plays_live: boolean;
            /** @description The date, if it is that day's daily board */
            daily: string | null;
            /** @description Null until the game is over */
            ending: components["schemas"]["Ending"] | null;
            /** @description Null unless the game's mode requires certain words */
            goal: components["schemas"]["GoalView"] | null;
            /** @description Once it is over, everyone whose link to this board has been opened. The review's outcome is then theirs. */
            group: components["schemas"]["GroupView"] | null;
            /** @description The last one, until its word is found or the game is over */
            hint: components["schemas"]["Hint"] | null;
            /** @description How many the player has taken */
            hints: number;
            id: string;
            /** @description The players in a challenge's link, its sender first */
            in_link?: components["schemas"]["Entrant"][] | null;
            /** @description Null unless the opponent is a rung of the ladder */
            ladder: components["schemas"]["RungView"] | null;
            /** @description The address that opens the same game: its board, rules, house words and computer */
            link: string;
            /** @description Whether its list tells everyday words from rare ones. If not, all are `common`. */
            marks_everyday: boolean;
            min_length: number;
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description That day's. The first is 2026-01-01. */
            number: number | null;
            /** @description A computer's name, or friend, or none */
            opponent: string;
            over: boolean;
            /** @description The person, and then their opponent if they have one */
            players: components["schemas"]["PlayerView"][];
            /** @description Null in a drill, and on a student's own player */
            rank: components["schemas"]["RankView"] | null;
            /** @description Whether its clock has yet to be started, by resuming it */
            ready: boolean;
            /** @description Null until the round is over */
            review: components["schemas"]["Review"] | null;
            rules: string;
            rules_title: string;
            /** @description Once it is over, its result as text to paste, which gives away no word */
            share: string | null;
            /** @description A sentence on what becomes of a word that both players have */
            shared_words: string;
            /** @description The address that opens that daily board, on any day */
            short_link: string | null;
            /** @description While a challenge is in play, the friend with the most points */
            to_beat: components["schemas"]["Entrant"] | null;
        };
        TableRequest: {
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            rules?: string | null;
            /** @description A CSV with a column a player */
            text: string;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        TableView: {
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            players: components["schemas"]["PaperList"][];
        };
        ThemeRow: {
            difficulty: ("easy" | "medium" | "hard") | null;
            /** @description How a message names it */
            name: string;
            /** @description How many rows above have the same words */
            repeat: number;
            size: string | null;
            title: string;
            words: string[];
        };
        ThemesRequest: {
            /** @description The app's, for each puzzle's QR code */
            app?: string | null;
            /** @description The one that holds the words: its heading, number or letter, or all */
            column?: string | null;
            /** @description For a row that gives none */
            difficulty?: ("easy" | "medium" | "hard") | null;
            /** @default false */
            fit?: boolean;
            /** @description Without `words`, that language's usual list */
            language?: string | null;
            min_length?: number | null;
            rules?: string | null;
            /** @description For a row that gives none */
            size?: string | null;
            /** @description The table */
            text: string;
            /** @default  */
            title?: string;
            /** @description One of the word lists in the options; never a path */
            words?: string | null;
        };
        ThemesView: {
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description A line for each bad row */
            problems: string[];
            /** @description There are none if there are problems */
            rows: components["schemas"]["ThemeRow"][];
            title: string;
        };
        Today: {
            best_streak: number;
            /** @description Of the week's results. A board in any language keeps the streak. */
            language: string;
            number: number;
            /** @description Every day of which a board has been played, even late, the earliest first */
            played: string[];
            /** @description The days in a row that were played on their own day, up to this one or the one before */
            streak: number;
            /** @description The seven days that end with this one, or as many as there have been */
            week: components["schemas"]["DayView"][];
        };
        /** @description It has no board, which would be a free look at a paused game. */
        UnfinishedGame: {
            daily: string | null;
            id: string;
            language: string;
            mode: string | null;
            mode_title: string | null;
            /** @description Seconds, or null for no clock */
            remaining: number | null;
            rules_title: string;
            started: string;
            word_count: number;
            /** @description Of those that its mode requires, if any */
            words_left: number | null;
        };
        Upload: {
            /** @description The one that holds the words: its heading, number or letter, or all */
            column?: string | null;
            /** @default en */
            language?: string;
            name: string;
            /** @description A word on each line */
            text: string;
        };
        Uploaded: {
            /** @description Some of the entries that were left out */
            examples: string[];
            id: string;
            kept: number;
            language: string;
            left_out: number;
            name: string;
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            uploaded: boolean;
        };
        /** @enum {string} */
        Verdict: "accepted" | "too-short" | "already-entered" | "crossed-out" | "not-on-board" | "not-in-list" | "too-late" | "player-failed";
        VerdictMessage: {
            entry: components["schemas"]["EntryView"];
            /**
             * @default verdict
             * @constant
             */
            type: "verdict";
        };
        VerdictsMessage: {
            /** @description What may be a heading or a remark. Its words were not entered. */
            doubts: components["schemas"]["Doubt"][];
            entries: components["schemas"]["EntryView"][];
            notes: string[];
            /**
             * @default verdicts
             * @constant
             */
            type: "verdicts";
        };
        WordLanguage: {
            /** @description The word's, such as fr. The default is English. */
            language?: string | null;
        };
        WordReply: {
            entry: components["schemas"]["EntryView"];
            game: components["schemas"]["GameView"];
        };
        WordView: {
            /** @description The word at its best, if the player traced a path that scores less */
            better: components["schemas"]["PathView"] | null;
            /** @description Whether it is an everyday word or, in a game with a mode, a required one */
            common: boolean;
            /** @description How a missed word is close to one that the player had */
            near_miss: string | null;
            path: number[];
            points: number;
            word: string;
        };
        WorkbookRequest: {
            /** @description An .xlsx file, in base64 */
            contents: string;
            /** @description Its name. It is needed only if several have data. */
            worksheet?: string | null;
        };
        WorkbookView: {
            /** @description The worksheets, if one of them must be named. There is then no text. */
            choices: string[];
            /** @description How the text was read, to show to whoever gave it */
            notes: string[];
            /** @description As CSV */
            text: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AcceptLate = components['schemas']['AcceptLate'];
export type AddComputer = components['schemas']['AddComputer'];
export type Allow = components['schemas']['Allow'];
export type BestWord = components['schemas']['BestWord'];
export type BoardRequest = components['schemas']['BoardRequest'];
export type BoardView = components['schemas']['BoardView'];
export type BookRequest = components['schemas']['BookRequest'];
export type BookView = components['schemas']['BookView'];
export type ChallengeLink = components['schemas']['ChallengeLink'];
export type ChallengeRequest = components['schemas']['ChallengeRequest'];
export type ClaimRequest = components['schemas']['ClaimRequest'];
export type Claimable = components['schemas']['Claimable'];
export type ClockView = components['schemas']['ClockView'];
export type CoachView = components['schemas']['CoachView'];
export type Comparison = components['schemas']['Comparison'];
export type Configure = components['schemas']['Configure'];
export type CorrectBoard = components['schemas']['CorrectBoard'];
export type CountsMessage = components['schemas']['CountsMessage'];
export type DailyFindAll = components['schemas']['DailyFindAll'];
export type DailyGame = components['schemas']['DailyGame'];
export type DailyResult = components['schemas']['DailyResult'];
export type DatedRuling = components['schemas']['DatedRuling'];
export type DayRequest = components['schemas']['DayRequest'];
export type DayView = components['schemas']['DayView'];
export type Dictionary = components['schemas']['Dictionary'];
export type DieView = components['schemas']['DieView'];
export type DifferenceView = components['schemas']['DifferenceView'];
export type Disallow = components['schemas']['Disallow'];
export type Done = components['schemas']['Done'];
export type Doubt = components['schemas']['Doubt'];
export type DrillsView = components['schemas']['DrillsView'];
export type DropRound = components['schemas']['DropRound'];
export type Ending = components['schemas']['Ending'];
export type EnterList = components['schemas']['EnterList'];
export type EnterWord = components['schemas']['EnterWord'];
export type Entrant = components['schemas']['Entrant'];
export type EntryRequest = components['schemas']['EntryRequest'];
export type EntryView = components['schemas']['EntryView'];
export type FamilyView = components['schemas']['FamilyView'];
export type Finish = components['schemas']['Finish'];
export type GameView = components['schemas']['GameView'];
export type GoalView = components['schemas']['GoalView'];
export type GroupView = components['schemas']['GroupView'];
export type Habit = components['schemas']['Habit'];
export type Handicap = components['schemas']['Handicap'];
export type Hint = components['schemas']['Hint'];
export type History = components['schemas']['History'];
export type HouseWord = components['schemas']['HouseWord'];
export type Imported = components['schemas']['Imported'];
export type Join = components['schemas']['Join'];
export type Ladder = components['schemas']['Ladder'];
export type Leave = components['schemas']['Leave'];
export type LengthView = components['schemas']['LengthView'];
export type Lesson = components['schemas']['Lesson'];
export type LessonRequest = components['schemas']['LessonRequest'];
export type LessonView = components['schemas']['LessonView'];
export type ListInFull = components['schemas']['ListInFull'];
export type ListView = components['schemas']['ListView'];
export type MadeRow = components['schemas']['MadeRow'];
export type MadeView = components['schemas']['MadeView'];
export type MakeRequest = components['schemas']['MakeRequest'];
export type MissView = components['schemas']['MissView'];
export type MoveView = components['schemas']['MoveView'];
export type NewGame = components['schemas']['NewGame'];
export type NewRecord = components['schemas']['NewRecord'];
export type NewRoom = components['schemas']['NewRoom'];
export type OpenGames = components['schemas']['OpenGames'];
export type OptionView = components['schemas']['OptionView'];
export type Options = components['schemas']['Options'];
export type PaperList = components['schemas']['PaperList'];
export type PastGame = components['schemas']['PastGame'];
export type PathView = components['schemas']['PathView'];
export type PauseRequest = components['schemas']['PauseRequest'];
export type PersonalBest = components['schemas']['PersonalBest'];
export type PhotoView = components['schemas']['PhotoView'];
export type Ping = components['schemas']['Ping'];
export type PlacingView = components['schemas']['PlacingView'];
export type PlayerView = components['schemas']['PlayerView'];
export type PlayersDoubt = components['schemas']['PlayersDoubt'];
export type Profile = components['schemas']['Profile'];
export type ProgressView = components['schemas']['ProgressView'];
export type RankCount = components['schemas']['RankCount'];
export type RankView = components['schemas']['RankView'];
export type RefereeRequest = components['schemas']['RefereeRequest'];
export type RefereedGameView = components['schemas']['RefereedGameView'];
export type RefereedPlayer = components['schemas']['RefereedPlayer'];
export type Refusal = components['schemas']['Refusal'];
export type Refused = components['schemas']['Refused'];
export type RefusedWord = components['schemas']['RefusedWord'];
export type Removal = components['schemas']['Removal'];
export type Remove = components['schemas']['Remove'];
export type ResumeRequest = components['schemas']['ResumeRequest'];
export type Review = components['schemas']['Review'];
export type RoomCode = components['schemas']['RoomCode'];
export type RoomMessage = components['schemas']['RoomMessage'];
export type RoomSettingsInput = components['schemas']['RoomSettings-Input'];
export type RoomSettingsOutput = components['schemas']['RoomSettings-Output'];
export type RowRequest = components['schemas']['RowRequest'];
export type RowView = components['schemas']['RowView'];
export type RulesFile = components['schemas']['RulesFile'];
export type RulesName = components['schemas']['RulesName'];
export type RulesView = components['schemas']['RulesView'];
export type RulingRequest = components['schemas']['RulingRequest'];
export type Rulings = components['schemas']['Rulings'];
export type RulingsRequest = components['schemas']['RulingsRequest'];
export type Run = components['schemas']['Run'];
export type RungView = components['schemas']['RungView'];
export type SayFinished = components['schemas']['SayFinished'];
export type ScoredWord = components['schemas']['ScoredWord'];
export type SeatView = components['schemas']['SeatView'];
export type SenseView = components['schemas']['SenseView'];
export type ShareRequest = components['schemas']['ShareRequest'];
export type SharedLink = components['schemas']['SharedLink'];
export type SheetRequest = components['schemas']['SheetRequest'];
export type SocketCommand = components['schemas']['SocketCommand'];
export type SocketMessage = components['schemas']['SocketMessage'];
export type SolutionView = components['schemas']['SolutionView'];
export type StarView = components['schemas']['StarView'];
export type Start = components['schemas']['Start'];
export type StartedGameView = components['schemas']['StartedGameView'];
export type TableRequest = components['schemas']['TableRequest'];
export type TableView = components['schemas']['TableView'];
export type ThemeRow = components['schemas']['ThemeRow'];
export type ThemesRequest = components['schemas']['ThemesRequest'];
export type ThemesView = components['schemas']['ThemesView'];
export type Today = components['schemas']['Today'];
export type UnfinishedGame = components['schemas']['UnfinishedGame'];
export type Upload = components['schemas']['Upload'];
export type Uploaded = components['schemas']['Uploaded'];
export type Verdict = components['schemas']['Verdict'];
export type VerdictMessage = components['schemas']['VerdictMessage'];
export type VerdictsMessage = components['schemas']['VerdictsMessage'];
export type WordLanguage = components['schemas']['WordLanguage'];
export type WordReply = components['schemas']['WordReply'];
export type WordView = components['schemas']['WordView'];
export type WorkbookRequest = components['schemas']['WorkbookRequest'];
export type WorkbookView = components['schemas']['WorkbookView'];
export type $defs = Record<string, never>;
export interface operations {
    print_book: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BookRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BookView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    make_book_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RowRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RowView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read_book_themes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ThemesRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ThemesView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_calendar: {
        parameters: {
            query?: {
                day?: string | null;
                language?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DayView"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_coach: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CoachView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_definitions: {
        parameters: {
            query?: {
                language?: string | null;
            };
            header?: never;
            path: {
                word: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SenseView"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_dictionaries: {
        parameters: {
            query?: {
                language?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dictionary"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_open_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenGames"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    start_game: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedGameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_game: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_challenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ChallengeRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChallengeLink"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    finish: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_hint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    pause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PauseRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ResumeRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    enter_word: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game_id: string;
            };
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EntryRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordReply"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_history: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["History"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_history_csv: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_house_words: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseWord"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    rule_on_word: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RulingRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseWord"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    rule_on_words: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RulingsRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rulings"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_ladder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ladder"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    trace_search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["LessonRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    upload_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Upload"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Uploaded"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    remove_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Removal"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListView"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_made_board: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SheetRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MadeView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    make_board: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MakeRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MadeView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_options: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Options"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    export_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    import_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Profile"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Imported"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    referee_game: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RefereeRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RefereedGameView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read_table: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TableRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    words_to_claim: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ClaimRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Claimable"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_own_rooms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomCode"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    open_room: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["NewRoom"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoomCode"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_qr_code: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read_rules_file: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RulesFile"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    remove_rules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RulesName"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesView"][];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    scan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A file */
        requestBody?: {
            content: {
                "image/*": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PhotoView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    share_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ShareRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SharedLink"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_sheet: {
        parameters: {
            query: {
                rules?: string | null;
                min_length?: number | null;
                words?: string | null;
                language?: string | null;
                board: string;
                house?: string | null;
                title?: string | null;
                theme?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": unknown;
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    solve: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BoardRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SolutionView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    get_today: {
        parameters: {
            query?: {
                day?: string | null;
                language?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Today"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
    read_workbook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The request */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WorkbookRequest"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkbookView"];
                };
            };
            /** @description A refusal */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refused"];
                };
            };
        };
    };
}
