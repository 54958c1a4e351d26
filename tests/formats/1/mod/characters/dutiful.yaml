format: 1
fidgets: [salute, lamp_held]
cheers: [salute]
fright: rounds
flinch: salute
clutch: salute
ail: lamp_held
work: lamp_held
brace: salute
reflexes: {stumble: salute, flail: lamp_held}
moves: {overhead: salute, forehand: salute, backhand: salute, thrust: salute, toss: salute, charge: lamp_held,
        guard: lamp_held, draw: lamp_held, aim: lamp_held, nock: salute, reload: salute, rummage: salute}
powers: {heal: salute, aura: salute, leap: salute, hover: salute, throw: salute, summon: salute,
         explode: salute, burn: salute, freeze: salute, knock_back: salute}
