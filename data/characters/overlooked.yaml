# Would like to ask a question.
extends: plain
fidgets: [hand_raised, take_notes]
cheers: [unmet_high_five, hooray]
