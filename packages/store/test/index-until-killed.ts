import { openMachine } from './machine.ts';

// Indexes a home folder, and is killed outright when its readers have given a number of events.
const [home, data, fatalEvent] = process.argv.slice(2);
let events = 0;

const wrapReader = (reader) => ({
  ...reader,
  *parse(source, cursor) {
    for (const event of reader.parse(source, cursor)) {
      if (++events === Number(fatalEvent)) process.kill(process.pid, 'SIGKILL');
      yield event;
    }
  },
});

await openMachine(home, data, { wrapReader }).indexer.catchUp();
