"""How to play, and what each move does, under the rules in force."""

from referee.engines.bristol import wire
from referee.engines.bristol.rules.setting import Setting
from referee.engines.core.sentences import capital, plural
from referee.engines.words import Topic

DICE = (
    "At the end of the round, each die moves the cart that it shows one space. An apple is "
    "harmless. Two rats make the cart mingle, which mixes its riders' symptoms with a new card."
)


def moves(setting: Setting) -> dict[type, str]:
    rules = setting.rules
    dice = "one or two" if rules.reroll_of_one_die else "two"
    dash = "Join the back of the next cart ahead"
    dash += ", if you are at the front of yours." if rules.dash_from_front_only else "."
    if rules.dash_swaps_into_full_cart:
        dash += " If it is full, you swap places with its back rider."
    else:
        dash += " It must have room."
    push = "Send yourself, or a rider behind you, to the rearmost cart behind yours that has room."
    if rules.push_past_full_carts_is_out:
        push += " If there is none, that pawn is out of the game."
    else:
        push += " From the last cart, that pawn is out of the game."
    if rules.healthy_victim_takes_pusher:
        push += " Whoever pushes a healthy pawn out is out too."
    return {
        wire.RerollAction: f"Roll {dice} unlocked dice again, to change how carts move and mingle.",
        wire.DrawRemedyAction: "Take a card, which you may use at once. "
        f"You can hold {setting.version.hand_limit}.",
        wire.ElbowAction: "Go to the front of your cart, where no other rider can push you.",
        wire.DashAction: dash,
        wire.PushAction: push,
        wire.PeekAction: "Look in secret at one of a ghost's two symptoms.",
        wire.PassAction: "Do nothing. This is allowed only when you can neither reroll nor draw.",
        wire.AllowAction: "Use no whip on this move.",
        wire.LeechAction: "The symptom lies face down on the cart, and may be dealt to a rider "
        "when the cart next mingles.",
        wire.KeepAction: "These become your symptoms, and the other two are discarded.",
    }


def remedies(setting: Setting) -> dict[str, str]:
    rerolls = plural(setting.version.chicken_rerolls, "more time")
    return {
        "arsenic": "Lock two dice, so that nobody can reroll them this round.",
        "chicken": f"After rerolling two dice, reroll one or both of them up to {rerolls}.",
        "emeralds": "Make one extra elbow, dash or push.",
        "leeches": "Draw two symptoms, and put one face down on a cart for its next mingle.",
        "pomander": "Draw two symptoms, and keep any two of your four.",
        "whip": "Cancel an elbow past you, a dash into your cart, or a push of you.",
    }


def how_to_play(setting: Setting) -> list[Topic]:
    names: dict[type, str] = {
        wire.RerollAction: "Reroll",
        wire.DrawRemedyAction: "Draw a remedy",
        wire.ElbowAction: "Elbow",
        wire.DashAction: "Dash",
        wire.PushAction: "Push",
        **({wire.PeekAction: "Peek"} if setting.seating.ghosts else {}),
        wire.PassAction: "Pass",
    }
    turn = (
        "Take one of these actions. Then use as many remedy cards as you like.",
        *(f"{name}: {moves(setting)[form]}" for form, name in names.items()),
    )
    cards = (
        "Each card offers two remedies. You discard it to use one of them.",
        *(f"{capital(name)}: {effect}" for name, effect in remedies(setting).items()),
    )
    ghosts = (
        "Ghosts are pawns that the game plays. They carry symptoms as you do, but cannot win.",
        "A ghost rerolls a die of another cart. On an apple it tries to elbow, dash or push.",
    )
    return [
        Topic("Goal", tuple(_goal(setting))),
        Topic("Symptoms", tuple(_symptoms(setting))),
        Topic("A round", _round(setting)),
        Topic("Your turn", turn),
        Topic("Remedies", cards),
        Topic("Ghosts", ghosts if setting.seating.ghosts else ()),
    ]


def _goal(setting: Setting) -> list[str]:
    rules = setting.rules
    lines = [
        f"Be aboard the first cart to reach the gate, on space {setting.gate}, "
        "with only healthy riders. The players in that cart win.",
        "If a cart reaches the gate with an infected rider, all its riders are out of the game.",
    ]
    if rules.gates_close:
        lines.append("Once that has happened, the gates close after one more round.")
    if rules.plague_can_win and setting.players > 1:
        lines.append(
            "If you are infected, stop everyone from escaping: when the gates close or no player "
            "is left, the infected players win, even those who are out."
        )
    elif setting.players == 1:
        lines.append("You lose at once if you are infected or out of the game.")
    if rules.last_healthy_can_win:
        rounds = plural(setting.version.rounds_to_last_healthy, "round")
        lines.append(
            f"If {rounds} in a row end with an infected rider in every occupied cart, "
            "the healthy players still in the game win."
        )
    if setting.players > 1 and not rules.all_infected_ends_solo_only:
        lines.append("If every player still in the game is infected, or none is left, nobody wins.")
    return lines


def _symptoms(setting: Setting) -> list[str]:
    lines = [
        "Each pawn holds two secret symptom cards, worth 1 to 4 each. "
        f"A total of {setting.version.infected_at} or more means that it is infected."
    ]
    if setting.redraws_threes:
        lines.append("Everyone starts healthy, and all the 4s start in the deck.")
    else:
        lines.append("A pawn may be infected from the start.")
    if setting.rules.plague_lasts:
        lines.append("A player who is infected stays so, whatever cards come later.")
    else:
        lines.append("A lower total makes you healthy again.")
    return lines


def _round(setting: Setting) -> tuple[str, ...]:
    mixed = "one random symptom of each rider is" if setting.mild else "its riders' symptoms are"
    return (
        "Six dice are rolled. Each shows one of the three carts, with an apple or a rat.",
        "Everyone takes a turn, in order of number, starting with the foremost rider.",
        f"Then each cart with two or more of its rats showing mingles: {mixed} shuffled with one "
        "extra card and dealt back. That card is from the deck, unless leeches left some on the "
        "cart.",
        "Last, each cart moves one space for each die that shows it, apple or rat. "
        "A cart that only draws level stays behind.",
    )
