import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawUpAgenda } from '../../../../src/games/factory/model/agenda';
import { decide } from '../../../../src/games/factory/model/commands';
import { cash } from '../../../../src/games/factory/model/ledger';
import { roomIn } from '../../../../src/games/factory/model/live-bins';
import { openFactory, resumeFactory } from '../../../../src/games/factory/model/open-factory';
import { replay } from '../../../../src/games/factory/model/replay';
import { reportOn } from '../../../../src/games/factory/model/report';
import { advanceTo } from '../../../../src/games/factory/model/run';
import { NONE, type Factory } from '../../../../src/games/factory/model/state';
import { roomFor, slotsInUse } from '../../../../src/games/factory/model/stock';
import { HOUR, MINUTE } from '../../../../src/games/factory/model/time';
import { plantFrom } from '../builders';
import { forScenarios, scenarios, watch } from '../scenarios';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test('the scenarios reach every ending and every kind of event', () => {
  const seen = new Set<string>();
  forScenarios(120, (plant, script) => {
    seen.add(String(replay(plant, script, Infinity, ({ kind }) => seen.add(kind)).state.result));
  });
  expect([...seen]).toEqual(expect.arrayContaining(['completed', 'bankrupt', 'failed-orders']));
  expect(seen.size).toBe(3 + 17);
});

test('units are conserved: what came in or was made is in stock, under way, used or shipped', () => {
  forScenarios(80, (plant, { plan, seed, commands }) => {
    const expected = plant.parts.map(({ id }) => sum(plant.level.stations.map(({ stock }) => stock[id] ?? 0)));
    const factory = openFactory(plant, plan, seed, (event) => {
      if (event.kind === 'shipped') {
        const order = factory.state.book.orders[event.order];
        expected[order.part] -= order.quantity;
      }
      if (event.kind !== 'delivered' && event.kind !== 'made') return;
      const activity = plant.activities[event.activity];
      if (activity.kind === 'purchase') expected[activity.dock.part.index] += event.units;
      if (activity.kind !== 'operation') return;
      expected[activity.output.part.index] += event.units;
      for (const { bin, units } of activity.inputs) expected[bin.part.index] -= (units * event.units) / activity.yield;
    });
    watch(factory, commands, () => {
      const found = plant.parts.map(() => 0);
      for (const bin of plant.bins) found[bin.part.index] += factory.state.stocks[bin.index].units;
      for (const { activity: index, step, units } of factory.state.calendar) {
        const activity = plant.activities[index];
        if (activity?.kind === 'transport' && (step === 'haul' || step === 'unload'))
          found[activity.source.part.index] += units;
        if (activity?.kind !== 'operation' || step !== 'work') continue;
        for (const input of activity.inputs) found[input.bin.part.index] += (input.units * units) / activity.yield;
      }
      assert.deepEqual(found, expected);
    });
  });
});

/** Dollars an hour, counted afresh from what stands in the factory. */
function runningCosts({ plant, state }: Factory) {
  return sum([
    plant.level.overheadPerHour,
    ...state.workers.map(({ status, wage, role }) =>
      status === 'idle' ? plant.level.workers.wages[role] : status === 'busy' ? wage : 0,
    ),
    ...state.assets.map(({ status, type }) => (status === 'working' ? plant.assetTypes[type].spec.costPerHour : 0)),
    ...plant.stations.map(({ spec, index }) =>
      spec.kind === 'storage' ? state.rentals[index].slots * spec.slotCostPerHour : 0,
    ),
    ...plant.bins.map(({ index, part }) => state.stocks[index].units * part.holdingCostPerHour),
    ...state.book.orders.map(({ status, late, series }) =>
      status === 'open' && late ? plant.level.orders[series].lateCostPerHour : 0,
    ),
  ]);
}

test('money is conserved: cash is the start plus the ledger, and falls at the running costs', () => {
  forScenarios(60, (plant, { plan, seed, commands }) => {
    const factory = openFactory(plant, plan, seed);
    const { state } = factory;
    watch(factory, commands, () => {
      const spent = Object.values(state.ledger.expenses).map(
        ({ dollars, perHour, since }) => dollars + (perHour * (state.now - since)) / HOUR,
      );
      assert.ok(Math.abs(plant.level.cash + sum(Object.values(state.ledger.income)) - sum(spent) - cash(state)) < 1e-6);
      assert.ok(Math.abs(state.ledger.cash.perHour + runningCosts(factory)) < 1e-6);
      assert.ok(cash(state) > -1e-6 || state.result === 'bankrupt');
    });
    const report = reportOn(factory);
    expect(report.profit).toBeCloseTo(sum(Object.values(report.income)) - sum(Object.values(report.expenses)), 6);
    expect(report.cash).toBeCloseTo(plant.level.cash + report.profit, 6);
    expect(report.income.partSales).toBeCloseTo(
      sum(
        state.book.orders.map(({ status, quantity, part }) =>
          status === 'shipped' ? quantity * plant.parts[part].price : 0,
        ),
      ),
    );
  });
});

test('nothing is reserved twice: no worker, asset, order, unit or room', () => {
  forScenarios(80, (plant, { plan, seed, commands }) => {
    const factory = openFactory(plant, plan, seed);
    const { state } = factory;
    watch(factory, commands, () => {
      const held = (field: 'worker' | 'asset' | 'order') =>
        state.calendar
          .map((job) => job[field])
          .filter((id) => id !== NONE)
          .sort((a, b) => a - b);
      const taken = (things: { id: number; status: string }[], free: string[]) =>
        things.filter(({ status }) => !free.includes(status)).map(({ id }) => id);
      assert.deepEqual(held('worker'), taken(state.workers, ['idle', 'gone']));
      assert.deepEqual(held('asset'), taken(state.assets, ['idle', 'sold']));
      assert.deepEqual(held('order'), taken(state.book.orders, ['open', 'shipped', 'failed']));

      const claims = plant.bins.map(() => ({ reserved: 0, incoming: 0 }));
      for (const { activity: index, step, units } of state.calendar) {
        const activity = plant.activities[index];
        if (activity?.kind === 'purchase') claims[activity.dock.index].incoming += units;
        if (activity?.kind === 'shipping') claims[activity.source.index].reserved += units;
        if (activity?.kind === 'transport') {
          claims[activity.destination.index].incoming += units;
          if (step !== 'haul' && step !== 'unload') claims[activity.source.index].reserved += units;
        }
        if (activity?.kind !== 'operation') continue;
        claims[activity.output.index].incoming += units;
        if (step === 'walk')
          for (const input of activity.inputs)
            claims[input.bin.index].reserved += (input.units * units) / activity.yield;
      }
      for (const bin of plant.bins) {
        const { units, reserved, incoming } = state.stocks[bin.index];
        assert.deepEqual({ reserved, incoming }, claims[bin.index]);
        assert.ok(reserved <= units && units + incoming <= bin.capacity);
      }
      for (const station of plant.stations) assert.ok(slotsInUse(state, station) <= state.rentals[station.index].slots);
    });
  });
});

test('rechecking only the woken activities, and moving loads at once, give the run of a full pass step by step', () => {
  forScenarios(200, (plant, script) => {
    const full = openFactory(plant, script.plan, script.seed);
    const allAwake = [...drawUpAgenda(plant, full.state).awake];
    watch(full, script.commands, () => {
      Object.assign(full.agenda, { awake: new Proxy(allAwake, { set: () => true }) });
      for (const turn of full.agenda.turns) if (turn.kind === 'transport') turn.takesNoTime = false;
    });
    expect(replay(plant, script).state).toEqual(full.state);
  });
});

test('the pools and the counts of room that the agenda keeps agree with the state', () => {
  const byId = <T extends { id: number }>(things: T[]) => [...things].sort((a, b) => a.id - b.id);
  forScenarios(60, (plant, { plan, seed, commands }) => {
    const factory = openFactory(plant, plan, seed);
    const { state } = factory;
    watch(factory, commands, () => {
      const { bins, assetPools, teamOf } = factory.agenda;
      const teams = [...new Set(Object.values(teamOf).map(({ pool }) => pool))];
      const ids = (things: { id: number }[]) => String(byId(things).map(({ id }) => id));
      assert.equal(
        ids(teams.flatMap(({ idle }) => idle)),
        ids(state.workers.filter(({ status }) => status === 'idle')),
      );
      assert.equal(
        ids(assetPools.flatMap(({ idle }) => idle)),
        ids(state.assets.filter(({ status }) => status === 'idle')),
      );
      for (const { idle, places } of [...teams, ...assetPools])
        assert.ok(idle.every(({ place }, slot) => places[slot] === place));
      for (const live of bins) assert.equal(roomIn(live), roomFor(state, live.bin));
    });
  });
});

test('the lapses tile the run exactly, wherever it stops on the way and however it ends', () => {
  const endings = new Set();
  forScenarios(120, (plant, { plan, seed, commands }) => {
    const factory = openFactory(plant, plan, seed);
    const { state } = factory;
    let covered = 0;
    factory.onLapse = (until) => {
      assert.ok(state.now === covered && until > covered && Number.isInteger(until));
      covered = until;
    };
    watch(factory, commands, () => assert.equal(covered, state.now));
    endings.add(state.result);
  });
  expect(endings.size).toBe(3);
});

test('the state at a lapse holds throughout it: stock summed over the lapses is the stock held', () => {
  forScenarios(60, (plant, { plan, seed, commands }) => {
    const factory = openFactory(plant, plan, seed);
    const { state } = factory;
    const unitMs = plant.bins.map(() => 0);
    factory.onLapse = (until) => {
      for (const [bin, { units }] of state.stocks.entries()) unitMs[bin] += units * (until - state.now);
    };
    watch(factory, commands, () => {});
    expect(unitMs).toEqual(state.stocks.map(({ held, units, since }) => held + units * (state.now - since)));
  });
});

test('a run is the same after being saved as JSON and resumed, at any moments', () => {
  const moments = fc.array(
    fc.oneof(
      fc.nat(1500 * MINUTE),
      fc.nat(1500).map((minute) => minute * MINUTE),
    ),
    { minLength: 5 },
  );
  fc.assert(
    fc.property(scenarios, moments, ({ text, script }, saves) => {
      const plant = plantFrom(text);
      let factory = openFactory(plant, script.plan, script.seed);
      const turns = [...script.commands, ...saves.map((at) => ({ kind: 'save' as const, at }))].sort(
        (a, b) => a.at - b.at,
      );
      for (const turn of turns) {
        advanceTo(factory, turn.at);
        if (turn.kind === 'save') factory = resumeFactory(plantFrom(text), JSON.parse(JSON.stringify(factory.state)));
        else decide(factory, turn);
      }
      advanceTo(factory, Infinity);
      expect(factory.state).toEqual(replay(plant, script).state);
    }),
    { seed: 7, numRuns: 80 },
  );
});

test('no decision changes the demand', () => {
  forScenarios(60, (plant, script) => {
    const [meddled, untouched] = [script.commands, []].map((commands) =>
      replay(plant, { ...script, commands }).state.book.orders.map(({ arrivedAt, dueAt, quantity }) => [
        arrivedAt,
        dueAt,
        quantity,
      ]),
    );
    const common = Math.min(meddled.length, untouched.length);
    expect(meddled.slice(0, common)).toEqual(untouched.slice(0, common));
  });
});
