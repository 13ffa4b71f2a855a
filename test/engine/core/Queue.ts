interface Entry<T> {
	readonly time: number;
	readonly sequence: number;
	readonly value: T;
}

function isBefore<T>(a: Entry<T>, b: Entry<T>): boolean {
	return a.time < b.time || (a.time === b.time && a.sequence < b.sequence);
}

/** A binary heap, ordered by time and then by order of arrival. */
export class Queue<T> {
	/** When the first entry is due, or infinity. */
	public nextTime = math.huge;
	private readonly heap = new Array<Entry<T>>();
	private sequence = 0;

	public push(time: number, value: T): void {
		const { heap } = this;
		const entry = { time, sequence: this.sequence++, value };
		let index = heap.size();
		while (index > 0) {
			const parent = (index - 1).idiv(2);
			if (!isBefore(entry, heap[parent])) break;
			heap[index] = heap[parent];
			index = parent;
		}
		heap[index] = entry;
		this.nextTime = heap[0].time;
	}

	/** Removes the first entry. The queue must not be empty. */
	public pop(): T {
		const { heap } = this;
		const first = heap[0];
		const last = heap.pop()!;
		const size = heap.size();
		let index = 0;
		while (index * 2 + 1 < size) {
			let child = index * 2 + 1;
			if (child + 1 < size && isBefore(heap[child + 1], heap[child])) child += 1;
			if (!isBefore(heap[child], last)) break;
			heap[index] = heap[child];
			index = child;
		}
		if (size > 0) heap[index] = last;
		this.nextTime = size > 0 ? heap[0].time : math.huge;
		return first.value;
	}
}
