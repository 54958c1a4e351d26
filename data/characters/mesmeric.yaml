# His own best subject.
extends: vain
fidgets: [own_medicine, inspect]
cheers: [conducting, take_a_bow]
