"""What a user can ask for. The command line, the Python API and the studio all ask here, and nowhere deeper.

Naming things
    references      GameRef, TeamRef, SeasonRef, FileRef; a Selection is a game with its teams and options
    workspace       Workspace: a folder, whose references reach no file outside it
    words           references from typed words, which may reach any path

Asking
    catalogue       list_games, describe_game, list_teams, list_years
    lineups         describe_matchup: who plays, who else could, and the clubs' real games
    clubs, players  search_clubs, search_player_seasons, list_players, search_teams
    ratings, odds, dice     rate_teams, game_odds, dice_odds
    kits            printing.print_kit, previews.preview_kit, previews.preview_cards
    teams           importing.import_teams, importing.new_team, editing.open_team, editing.save_team
                    for a workspace: making, own_teams.add_teams, grid.team_grid, batting_order, changes,
                    undoing, previews
    play            steps.play_step: the next question, the next dice wanted, or the result
                    table.Table: a game that waits before each roll; actions: what its players can do; scene.scene_of
                    saved.keep, saved.saved_games, saved.read_game (with a finished game's record), saved.resume
    seasons         printing.print_seasons, saved.save_seasons, previews.preview_season, replay.replay_seasons
    scorebooks      starting.new_scorebook; opening.reading, opening.changing: for the service's own use
                    recording: record_game (a score, dice, or lines from a table or as typed.TypedLine), record_results,
                    roll_games, undo_change; played.record_played (from the Play screen)
                    sheets.print_next, sheets.next_pages; exporting.export_results
                    saved.save_next, saved.report_and_save
                    report.read_report, with its types in figures; tables: the same, ready to show
                    boxes.box_scores, boxes.blank_lines; grids.line_grids, grids.check_lines
                    printing.print_report, lines_workbook; drawings: the race and the bracket
                    shelf: those in a workspace; meeting.open_meeting (for the Play screen)
    design          check.check_game, check.save_audit, compare.compare_games, fit.fit_game,
                    rulesets.new_ruleset, schemas.schema
                    for a workspace: starting.start_game, drafts.type_text, drafts.check_texts, versions
    leagues         reports.check_league, reports.league_status, reports.league_forms; teams.league_teams
                    for a workspace: shelf.start_league, overview.league_overview, editing.add_to_log, entries
    printer         options.PrintOptions, profile.load_profile, profile.save_profile, profile.print_test_sheet

Keeping
    deleting        delete sets a file aside, bring_back returns it, and empty removes those for good
    records         the hidden folder that holds drafts, versions and what was deleted

Answers
    results         a Result is typed, and its as_json() is the released JSON; an Output holds files as bytes
    saving          save, save_in_turn, zipped: they put an Output on disk
    seeds           a new seed, for a user who gave none
    progress        long work reports to a callback, which stops it by raising Cancelled

Bad input raises KitgenError. Each problem may have a `field`, and a `Message` that points to settings.
Nothing needs a second process or thread. Import the module that you need: the packages import nothing.
"""
