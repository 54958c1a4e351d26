# The report of bench/compare, from the JSON lines of its runs.
def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;
def figure($scene; $threads; f): map(select(.scene == $scene and .threads == $threads) | f) | median;
def ms($scene; $threads): figure($scene; $threads; .mean_ms);
def unit_ms($scene; $threads): figure($scene; $threads; .mean_ms / .units);

def line($what; $value): "\($what + " " * (46 - ($what | length)))\($value * 1000 | round / 1000)";
def verdict($met): if $met then "met" else "MISSED" end;
def at_least($what; $value; $goal): "\(line($what; $value))\tat least \($goal): \(verdict($value >= $goal))";
def at_most($what; $value; $goal): "\(line($what; $value))\tat most \($goal): \(verdict($value <= $goal))";

(group_by([.scene, .threads])[]
    | line("\(.[0].scene) on \(.[0].threads), ms a tick"; map(.mean_ms) | median)),
"",
(select(any(.scene == "bullet"))
    | at_least("One thread, times Bullet's speed"; ms("bullet"; 1) / ms("scrum"; 1); 3),
      at_least("Two threads, times Bullet's speed"; ms("bullet"; 1) / ms("scrum"; 2); 5.5),
      at_most("Peak MB at 1,000 units"; figure("scrum"; 2; .peak_mb); 100),
      (select(any(.scene == "scrum-10k"))
          | at_most("Peak MB at 10,000 units"; figure("scrum-10k"; 2; .peak_mb); 800),
            at_most("Cost of a unit, 10,000 against 1,000"; unit_ms("scrum-10k"; 2) / unit_ms("scrum"; 2); 1.25)),
      at_most("Cost of a settled corpse against a unit"; figure("heap"; 1; .late_ms / .units) / unit_ms("scrum"; 1); 0.1),
      at_most("Serial share of the tick, %"; figure("scrum"; 1; 100 * .serial_share); 5),
      at_most("A mixed battle against the scrum"; ms("mixed"; 2) / ms("scrum"; 2); 1.5),
      at_most("Different hashes of the scrum"; map(select(.scene == "scrum") | .hash) | unique | length; 1)),
at_most("A copy of 1,000 units, in ticks"; figure("library"; 2; .copy_ms / .command_ms); 3),
at_most("Python with units(), % more than `fracas run`"; figure("library"; 2; 100 * (.mean_ms / .command_ms - 1)); 10),
at_most("Different hashes from Python and `fracas run`"; map(.hashes[]?) | unique | length; 1)
