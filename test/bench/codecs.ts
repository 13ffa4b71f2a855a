import { decode, encode } from "shared/Codec";
import { updatesCodec } from "shared/PlotState";
import { pack } from "test/engine/network/packets";
import { assertSame } from "test/support/same";
import { flamework, forFlamework } from "./flamework";

const TIMING_ROUNDS = 15;

function total<T extends defined>(items: readonly T[], measure: (item: T) => number): number {
	return items.reduce((sum, item) => sum + measure(item), 0);
}

/** The bytes that each way of sending these PlotState packets takes, without the overhead of the calls. */
export function compareBytes(packets: readonly buffer[]) {
	const updates = packets.map((packet) => decode(updatesCodec, packet));
	const ours = total(packets, buffer.len);
	const theirs = total(updates, (update) => {
		const value = forFlamework(update);
		const packed = flamework.serialize(value).buffer;
		assertSame(flamework.deserialize(packed), value);
		return buffer.len(packed);
	});
	// A plain table needs no buffer round it, so ours is charged for its own here.
	const asTables = total(updates, (update) => pack([update]).bytes);
	return { bytesVsTables: asTables / total(packets, (it) => pack([it]).bytes), bytesVsFlamework: theirs / ours };
}

/** The two take turns, and each is judged by its best round, which is the one that the machine disturbed least. */
export function compareSpeed(packets: readonly buffer[]) {
	const updates = packets.map((packet) => decode(updatesCodec, packet));
	const values = updates.map((update) => forFlamework(update) as defined);
	const { serialize, deserialize } = flamework;
	let [ours, theirs] = [math.huge, math.huge];
	for (const _ of $range(1, TIMING_ROUNDS)) {
		const began = os.clock();
		for (const update of updates) decode(updatesCodec, encode(updatesCodec, update));
		const swapped = os.clock();
		for (const value of values) deserialize(serialize(value).buffer);
		ours = math.min(ours, swapped - began);
		theirs = math.min(theirs, os.clock() - swapped);
	}
	return { codecSpeedVsFlamework: theirs / ours };
}
