"""Penny Fab One as a plain SimPy model. Usage: penny_fab.py JOBS_HELD HOURS. Prints its figures as JSON."""

import json
import random
import sys
import time

import simpy

MEAN_HOURS = 2

jobs_held, hours = map(int, sys.argv[1:])
env = simpy.Environment()
machines = [simpy.Resource(env) for _ in range(4)]
finished = 0


def circulate():
    """A job that leaves the line lets the next one in."""
    global finished
    while True:
        for machine in machines:
            with machine.request() as turn:
                yield turn
                yield env.timeout(random.expovariate(1 / MEAN_HOURS))
        finished += 1


random.seed(1)
for _ in range(jobs_held):
    env.process(circulate())
started = time.process_time()
env.run(until=hours)
cpu_seconds = time.process_time() - started
name = f"SimPy {simpy.__version__} on Python {sys.version.split()[0]}"
print(json.dumps({"name": name, "jobs": finished, "cpuSeconds": cpu_seconds}))
