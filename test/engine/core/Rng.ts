const RANGE = 2 ** 32;

function multiply32(a: number, b: number): number {
	return (((bit32.rshift(a, 16) * b) % 65536) * 65536 + bit32.band(a, 0xffff) * b) % RANGE;
}

function scramble(value: number): number {
	const a = multiply32(bit32.bxor(value, bit32.rshift(value, 16)), 0x85ebca6b);
	const b = multiply32(bit32.bxor(a, bit32.rshift(a, 13)), 0xc2b2ae35);
	return bit32.bxor(b, bit32.rshift(b, 16));
}

/** A seeded source of numbers (splitmix32). Its sequence is not that of Roblox's `Random`. */
export class Rng {
	private state: number;

	public constructor(seed: number) {
		const whole = math.floor(seed);
		this.state = scramble(bit32.bxor(whole % RANGE, scramble(whole.idiv(RANGE) % RANGE)));
	}

	/** From 0 up to, but never, 1. */
	public next(): number {
		this.state = (this.state + 0x9e3779b9) % RANGE;
		return scramble(this.state) / RANGE;
	}

	public between(min: number, max: number): number {
		return min + this.next() * (max - min);
	}

	/** Both ends are included. */
	public integer(min: number, max: number): number {
		return min + math.floor(this.next() * (max - min + 1));
	}

	public shuffle(list: Array<defined>): void {
		for (let index = list.size() - 1; index > 0; index--) {
			const other = this.integer(0, index);
			[list[index], list[other]] = [list[other], list[index]];
		}
	}

	/** A version 4 UUID, in lower case. */
	public guid(): string {
		const [guid] = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".gsub("[xy]", (slot) =>
			"%x".format(slot === "x" ? this.integer(0, 15) : this.integer(8, 11)),
		);
		return guid;
	}

	/** A new source, whose use does not disturb this one. */
	public fork(): Rng {
		return new Rng(this.next() * RANGE);
	}

	public clone(): Rng {
		const copy = new Rng(0);
		copy.state = this.state;
		return copy;
	}
}
