# The report of bench/compare, from the JSON lines of its runs.
def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;
def run: [.scene, .solver // empty, .threads] | join(", ");
def figure($name; f): map(select(run == $name) | f) | median;
def ms($name): figure($name; .mean_ms);
def unit_ms($name): figure($name; .mean_ms / .units);
def ran($name): any(run == $name);
def scrums($solver): map(select(.solver == $solver and (.scene | test("^scrum( |$)"))));

def line($what; $value): "\($what + " " * (58 - ($what | length)))\($value * 1000 | round / 1000)";
def verdict($met): if $met then "met" else "MISSED" end;
def at_least($what; $value; $goal): "\(line($what; $value))\tat least \($goal): \(verdict($value >= $goal))";
def at_most($what; $value; $goal): "\(line($what; $value))\tat most \($goal): \(verdict($value <= $goal))";
def speed($solver; $threads): ms("scrum, bullet, 1") / ms("scrum, \($solver), \($threads)");

def scrum($solver; $on_one; $on_two; $serial):
    at_least("One thread, times Bullet's speed"; speed($solver; 1); $on_one),
    at_least("Two threads, times Bullet's speed"; speed($solver; 2); $on_two),
    at_most("Serial share of the tick, %"; figure("scrum, \($solver), 1"; 100 * .serial_share); $serial),
    at_most("Peak MB at 1,000 units"; figure("scrum, \($solver), 2"; .peak_mb); 100),
    (scrums($solver)
        | at_most("Different hashes of the scrum"; map(.hash) | unique | length; 1),
          at_most("Recoveries in the scrum"; map(.recoveries) | max; 0),
          at_most("Widest joint gap in the scrum, cm"; map(100 * .max_joint_gap) | max; 6));

def ode:
    scrum("ode"; 3; 5.5; 5),
    at_most("Cost of a settled corpse against a unit"; figure("heap, ode, 1"; .late_ms / .units) / unit_ms("scrum, ode, 1"); 0.1),
    at_most("A mixed battle against the scrum"; ms("mixed, ode, 2") / ms("scrum, ode, 2"); 1.5),
    (select(ran("scrum-10k, ode, 2"))
        | at_most("Peak MB at 10,000 units"; figure("scrum-10k, ode, 2"; .peak_mb); 800),
          at_most("Cost of a unit, 10,000 against 1,000"; unit_ms("scrum-10k, ode, 2") / unit_ms("scrum, ode, 2"); 1.25));

def crowd:
    scrum("crowd"; 10; 18; 3),
    line("Share of the goal of 30 times Bullet's speed, %"; 100 * speed("crowd"; 2) / 30),
    at_least("Combined arms, times ODE's speed"; ms("combined, ode, 2") / ms("combined, crowd, 2"); 2),
    at_least("Two threads against one, beside a busy process";
             ms("scrum beside a busy process, crowd, 1") / ms("scrum beside a busy process, crowd, 2"); 1.1),
    (select(ran("scrum-20k, crowd, 2"))
        | at_most("Peak kB a unit at 20,000"; figure("scrum-20k, crowd, 2"; 1000 * .peak_mb / .units); 20),
          at_most("Cost of a unit, 20,000 against 1,000"; unit_ms("scrum-20k, crowd, 2") / unit_ms("scrum, crowd, 2"); 1.3),
          at_most("A frame of 5,000 units, in ticks"; figure("melee-5k, crowd, 2"; ([.frame_ms, .close_frame_ms] | max) / .mean_ms); 0.5));

"Scene, solver, threads: ms a tick",
(group_by(run)[] | line(.[0] | run; map(.mean_ms) | median)),
(select(ran("scrum, bullet, 1")) | "", "ODE", ode, "", "The crowd solver", crowd),
"",
at_most("A copy of 1,000 units, in ticks"; figure("library, 2"; .copy_ms / .command_ms); 3),
at_most("Python with units(), % more than `fracas run`"; figure("library, 2"; 100 * (.mean_ms / .command_ms - 1)); 10),
at_most("Different hashes from Python and `fracas run`"; map(.hashes[]?) | unique | length; 1)
