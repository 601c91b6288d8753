booklet:
  reminder: Colour in a ball for every run. If you run out, draw more. Then count them, and write the number in the box.

  about:
    welcome: >-
      This is baseball for a grown-up and a child, or for two children and someone to read this out once.
      Roll, find your roll on the chart, and do what the picture shows. The arrow beside the picture points to the
      chart that comes next. Nobody has to read or add.
    length:
      when: {option.innings: 9}
      text: A whole game is {game.innings:inning}. Three are plenty for a young child, so agree before you start.

  needs:
    die: {title: Dice, text: "{dice}."}
    paper: {title: Paper, text: "The mat, the charts and a scoresheet. Bring a crayon."}
    players:
      title: Players, markers
      text: >-
        Cut them out, and fold each player into a tent. Toy figures and buttons do just as well.
    cards:
      title: Name cards
      text: If you like, stack them to keep the batting order.

  rules:
    start:
      chapter: How to play
      title: Play ball
      text: >-
        Take a team each. The visitors wear stripes, and bat first. Their first batter stands on home, the base with
        the little house. The second waits on *Up next*, and the rest line up beside the mat.
    pitch:
      title: Pitch
      text: >-
        The team at bat rolls {dice.pitch} on the **{title.pitch}** chart, again and again, until the turn
        is over. For a **ball** or a **strike**, cover a place on the mat with its marker.
        For a **foul**: {foul}
      show: pitch
    count:
      title: Walks and strikeouts
      text: >-
        Ball {count.balls:words} is a **walk**: the batter goes to first, pushing along only the runners who are in the
        way. The other team does not roll. On strike {count.strikes:words} the batter is **out**.
        Clear the balls and strikes for every new batter.
    hit:
      title: Hit
      text: >-
        On a hit, the team at bat rolls {dice.hit} on the **{title.hit}** chart. A **home run** sails over
        the fence: the batter and every runner score, and the other team does not roll. If the picture says to run,
        stand the batter on the footprints just before that base.
      show: hit
    run:
      title: Who else runs?
      text: >-
        Nobody may pass a teammate or share a base, so anyone in the way is **forced** along, just far enough to make
        room. A runner who is not forced may stay, or try for **one** base, pushing anyone directly ahead.
        Choose now, before the other team rolls.


        Stand each moving runner on the footprints before the base that they want. If several are heading home, line them
        up in order. Put a flag on each base that a runner has left.
      show: choice
    field:
      title: Field
      text: >-
        The team in the field rolls {dice.field}, once, on the **{title.field}** chart.

        - **Out at a base.** The runner heading for that base is out. If nobody is, everyone is safe.

        - **Fly out.** The batter is out, nobody scores, and the runners go back to their flags.

        - **Wild card.** The fielders must pick one moving runner to be out. It may be the batter.


        Of several heading home, only the last in line can be out. Safe runners step on to their bases.
        Each one who gets home scores a **run**, and stands on *Scored!* Colour in a ball for it.
      show: field
    outs:
      title: Swap sides
      text: >-
        Cover a place on the mat for each out. After {outs:words} outs, clear the mat, and the other team bats.
        When both teams have batted, that is one inning. Next time, start with whoever was up next. {cap}
    crossed:
      title: Runs on the last out
      when: {option.third_out: crossed}
      text: >-
        If a base or the wild card makes the last out, the last runner in line for home does not score.
        Any ahead of them do.
    none:
      title: Runs on the last out
      when: {option.third_out: none}
      text: Nobody scores on the roll that makes the last out.
    all:
      title: Runs on the last out
      when: {option.third_out: all}
      text: If a base or the wild card makes the last out, everyone else who is heading home still scores.
    win:
      title: Who wins?
      text: >-
        The team with more runs after {game.innings:inning} wins. In the last inning the home team stops batting as
        soon as it is ahead. If it is a tie, play one more whole inning, and another if you need it. {extra_runner}

    send:
      chapter: A tip from the computer
      title: Should I run?
      text: >-
        The computer has worked out every choice in this game, to find what scores the most runs in an inning.
        {tip.send}
      show: sending
    tag:
      title: Who should the wild card tag?
      text: "{tip.tag}"
      show: tagging

  rulings:
    again: {title: Roll again, text: Stay on the same chart. There is no new pitch.}
    forced: {title: Forced runners, text: They go only as far as they must. They cannot try for one more.}
    standing: {title: Runners who stay, text: A runner who stays on a base can never be out.}
    runs: {title: When a run counts, text: Not until the fielders have rolled.}
    winning:
      title: The winning run
      text: The game stops on it. If the batter gets all the way home, though, every run counts.
    short: {title: A small team, text: "If the next batter is still on base, a spare player runs in their place."}

  odds:
    turn: >-
      A batter sees {turn.pitches} pitches on average, walks {turn.walk} of the time and strikes out {turn.strikeout}.
      When both teams follow the tip, each scores {best.runs} runs an inning.

  credits:
    game: >-
      The three rolls follow a game that a parent and a young son made up with a toy diamond and one die.
      The wording, the rulings and the pictures are kitgen's own.

  quick:
    pitch:
      title: "{title.pitch}"
      text: "Ball {count.balls:words} is a walk. Strike {count.strikes:words} is an out. Foul: {foul}"
      show: pitch
    hit:
      title: "{title.hit}"
      text: Forced runners go just far enough. Any other may try for one base. Choose before the fielders roll.
      show: hit
    field:
      title: "{title.field}"
      text: One roll. Of several heading home, only the last can be out. After {outs:words} outs, swap sides.
      show: field
