# Does everything by the tide table.
extends: drilled
fidgets: [check_the_tide, inspect]
cheers: [semaphore, brandish]
