/** The terms of the trade, in a first-year student's words. */
export interface Term {
  name: string;
  meaning: string;
  /** Other ways to write it. A plural in -s needs no entry. */
  also?: string[];
  /** The name alone is also an everyday word, so only the other spellings are taken for the term. */
  ambiguous?: boolean;
}

export const GLOSSARY: readonly Term[] = [
  {
    name: 'Availability',
    meaning: 'The share of time that a machine is fit to work: neither broken nor being serviced.',
  },
  {
    name: 'Batch',
    also: ['batches', 'batch size'],
    meaning: 'The cycles that a machine runs after one setup. Large batches save setups, but parts wait longer.',
  },
  {
    name: 'Bill of materials',
    meaning: 'The recipe: which parts, and how many of each, go into one unit of a product.',
  },
  { name: 'Blocked', meaning: 'Unable to work because there is no room for the output. The cause lies downstream.' },
  {
    name: 'Bottleneck',
    meaning: 'The step with the least capacity for the work asked of it. It sets the pace of the whole factory.',
  },
  {
    name: 'Cap',
    meaning: 'The most units allowed at a station, or in a whole line. No more are sent until some have left.',
  },
  {
    name: 'Capacity',
    also: ['capacities'],
    meaning: 'The most that a step can make in an hour, if it never has to wait for parts, room or a worker.',
  },
  {
    name: 'Closing value',
    meaning: 'What your machines, equipment and stock are worth when the run ends. Your score is profit plus this.',
  },
  {
    name: 'Common random numbers',
    meaning: 'Giving two plans exactly the same luck, so that any difference between them comes from the plans.',
  },
  {
    name: 'Confidence interval',
    also: ['95% interval', '95% confidence interval'],
    meaning: 'A range worked out from many runs. One made this way holds the true average 95 times in 100.',
  },
  {
    name: 'Critical WIP',
    also: ['critical work in process'],
    meaning:
      'The least work in process that keeps the bottleneck busy if nothing varies: its rate × the raw process time.',
  },
  {
    name: 'Deadlock',
    meaning: 'Activities that wait for each other in a circle, so that none can start until you change something.',
  },
  {
    name: 'Demand',
    also: ['demand rate'],
    meaning: 'How many units customers ask for in a given time, whether or not you can supply them.',
  },
  {
    name: 'Economic batch',
    also: ['economic batch size', 'economic batch quantity', 'economic production quantity', 'EPQ'],
    meaning: 'The batch at which the cost of setups and the cost of holding what was made add up to the least.',
  },
  {
    name: 'EOQ',
    also: ['economic order quantity'],
    meaning:
      'The economic order quantity, at which ordering and holding cost least in all: √(2 × demand × order cost ÷ holding cost).',
  },
  {
    name: 'Grace',
    meaning: 'How long a customer will wait past the due time. After that, the order is lost.',
  },
  {
    name: 'Holding cost',
    meaning: 'What it costs to keep one unit in stock for an hour: the money tied up, insurance and spoilage.',
  },
  {
    name: 'Inventory position',
    meaning: 'The stock at receiving plus what is on order. It is what the reorder point is compared with.',
  },
  {
    name: 'Kanban',
    also: ['CONWIP'],
    meaning: 'A fixed number of cards. Each unit needs one to enter, so new work starts only as old work leaves.',
  },
  {
    name: 'Lead time',
    also: ['lead-time'],
    meaning: 'The wait from placing an order to getting the goods: yours for a supplier, or a customer’s for you.',
  },
  {
    name: 'Little’s law',
    also: ["Little's law"],
    meaning: 'On average, work in process = throughput × the time that a unit spends inside. It holds for any line.',
  },
  {
    name: 'Order cost',
    also: ['ordering cost'],
    meaning: 'The fixed charge for each lot that you buy, however large or small it is.',
  },
  {
    name: 'Order quantity',
    also: ['order quantities', 'lot size'],
    meaning: 'How many units you buy at a time. Large lots mean fewer order costs, but more stock to hold.',
  },
  { name: 'Overhead', meaning: 'What it costs to keep the doors open for an hour, whatever you make.' },
  {
    name: 'Practical worst case',
    meaning: 'How a balanced line of single machines performs with highly random times. A good line does better.',
  },
  {
    name: 'Preventive maintenance',
    meaning: 'Servicing a machine before it breaks: a short, planned stop in place of a long, unplanned one.',
  },
  {
    name: 'Price break',
    also: ['quantity discount'],
    meaning: 'A lot size from which every unit in the lot costs less.',
  },
  {
    name: 'Raw process time',
    meaning: 'How long one unit takes to pass through an empty line, with no queueing at all.',
  },
  {
    name: 'Reorder point',
    meaning: 'You buy again when stock plus what is on order falls to this. It must last until the new lot arrives.',
  },
  {
    name: 'Replication',
    meaning: 'One more run of the same plan with different luck. Many of them show what the plan does on average.',
  },
  {
    name: 'Safety stock',
    meaning: 'Stock beyond the average demand in a lead time, kept in case demand is high or the delivery late.',
  },
  { name: 'Seed', meaning: 'The number from which a run’s luck is drawn. The same seed and plan give the same run.' },
  {
    name: 'Service interval',
    also: ['service every'],
    meaning: 'The minutes that a machine works between services. Each service makes it as good as new.',
  },
  {
    name: 'Service level',
    meaning: 'The chance of not running out while you wait for a lot. More safety stock raises it.',
  },
  {
    name: 'Setup',
    ambiguous: true,
    also: ['setups', 'setup time', 'setup cost', 'a setup', 'each setup', 'one setup', 'changeover'],
    meaning: 'Getting a machine ready for a batch. It takes the same time however many units follow.',
  },
  {
    name: 'Standard deviation',
    also: ['SD'],
    meaning: 'How far values typically stray from their mean. It is 0 for something that never varies.',
  },
  {
    name: 'Starved',
    also: ['starve', 'starving'],
    meaning: 'Unable to work because the parts have not come. The cause lies upstream.',
  },
  { name: 'Stockout', also: ['stock-out'], meaning: 'Running out of a part while something is waiting for it.' },
  { name: 'Throughput', meaning: 'How many units the factory really finishes in an hour.' },
  {
    name: 'Unit load',
    meaning: 'How many units go on each trip. Large loads save trips, but nothing moves until one is full.',
  },
  {
    name: 'Uptime',
    meaning: 'The working time from a repair or a service to the next breakdown, if no service comes first.',
  },
  {
    name: 'Utilisation',
    also: ['utilization'],
    meaning: 'The share of its time that a machine or a worker spends working. Near 100%, queues grow fast.',
  },
  {
    name: 'Variability',
    meaning:
      'How much times and orders differ from one to the next. It makes queues even where there is time to spare.',
  },
  {
    name: 'Work in process',
    also: ['WIP', 'work in progress'],
    meaning: 'The units that have entered the line and not yet left it: waiting, moving or being worked on.',
  },
];
