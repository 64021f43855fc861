"""What is said when a match is sent or received."""

HOLDS_EVERY_HAND = (
    "This match is not finished, and the file holds every hand and the cards to come. "
    "Send it only to somebody who may see them."
)
WHICH_IS_YOU = "Which of its players is you? That one's moves count in your records."
TAKE_HOME = "Keep the replay"
NOBODY = "None of them"
OUTCOMES = {
    "added": "The match has been added.",
    "already there": "You have this match already, with all of its moves.",
    "brought up to date": "Your copy of this match has been brought up to date.",
    "kept beside": "This copy went another way than yours, so both are kept.",
}
