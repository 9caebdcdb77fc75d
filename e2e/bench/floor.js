// The least that any reader must do: read the same files in chunks, and parse every line.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';

const buffer = Buffer.allocUnsafe(1024 * 1024);

function parseLines(file) {
  const fd = openSync(file, 'r');
  let carried = [];
  for (let length = readSync(fd, buffer); length > 0; length = readSync(fd, buffer)) {
    const chunk = buffer.subarray(0, length);
    let from = 0;
    for (let to = chunk.indexOf(10); to !== -1; to = chunk.indexOf(10, from)) {
      if (carried.length === 0) JSON.parse(chunk.toString('utf8', from, to));
      else JSON.parse(Buffer.concat([...carried.splice(0), chunk.subarray(from, to)]).toString());
      from = to + 1;
    }
    if (from < length) carried = [...carried, Buffer.from(chunk.subarray(from))];
  }
  closeSync(fd);
}

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder, { recursive: true })) {
  if (name.endsWith('.jsonl')) parseLines(join(folder, name));
}
