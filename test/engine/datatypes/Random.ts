import { expectType, raise } from "../core/errors";
import { Rng } from "../core/Rng";
import { userdata } from "../core/userdata";

function wrap(rng: Rng): Random {
	return userdata<Random>("Random", {
		NextNumber: (_: unknown, min = 0, max = 1) => rng.between(min, max),
		NextInteger: (_: unknown, min: number, max: number) => {
			if (!(min <= max)) raise("invalid argument #2 to 'NextInteger' (interval is empty)");
			return rng.integer(math.modf(min)[0], math.modf(max)[0]);
		},
		NextUnitVector: () => {
			const height = rng.between(-1, 1);
			const angle = rng.between(0, 2 * math.pi);
			const radius = math.sqrt(1 - height * height);
			return new Vector3(radius * math.cos(angle), height, radius * math.sin(angle));
		},
		Shuffle: (_: unknown, list: Array<defined>) => rng.shuffle(list),
		Clone: () => wrap(rng.clone()),
	});
}

/** `entropy` seeds each Random that is given no seed. */
export function randomLibrary(entropy: Rng): object {
	return table.freeze({
		new: (seed?: number) =>
			wrap(seed === undefined ? entropy.fork() : new Rng(expectType(seed, "number", "Random.new"))),
	});
}
