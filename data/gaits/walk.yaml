# An ordinary walk, and what a unit has unless it picks another.
variety: 0.15
