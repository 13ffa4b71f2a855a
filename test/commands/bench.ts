import { compareBytes, compareSpeed } from "test/bench/codecs";
import { liveKilobytes, measureEndurance } from "test/bench/endurance";
import { measureArrivals } from "test/bench/frames";
import { loadOfOneShop, measureClientFrames, openFullTown, record } from "test/bench/fullTown";
import { measureScenery } from "test/bench/scenery";
import { measureIdle, measureStroke } from "test/bench/stillness";
import { isMet, TARGETS } from "test/bench/targets";
import { host, Profiler, World } from "test/engine";

interface Arguments {
	readonly seed: number;
	readonly json: boolean;
	readonly long: boolean;
	/** Also prints where the time went, which makes the frame shares too high. */
	readonly profile: boolean;
}

const RECORDED_SEC = 600;
const ONE_SHOP_SEC = 180;
const PROFILE_LINES = 20;

export function run({ seed, json, long, profile }: Arguments): void {
	const random = new Random(seed);
	function inWorld<T>(measure: (world: World) => T): T {
		const world = new World({ seed });
		const figures = measure(world);
		world.log.assertClean();
		return figures;
	}
	function profiled<T>(world: World, title: string, measure: () => T): T {
		world.profiler = profile ? new Profiler(true) : undefined;
		const figures = measure();
		if (world.profiler) print(`${title}\n${world.profiler.report(PROFILE_LINES)}\n`);
		return figures;
	}

	// First, while the heap holds nothing of the other worlds.
	const endurance = long ? inWorld((world) => measureEndurance(world, random)) : {};
	const oneShopLoad = inWorld((world) => loadOfOneShop(world, random, ONE_SHOP_SEC));
	let packets: readonly buffer[] = [];
	const played = {
		...endurance,
		...inWorld((world) => measureIdle(world, random)),
		...inWorld((world) => measureStroke(world, random)),
		...inWorld((world) => {
			const town = openFullTown(world, random);
			const {
				packets: recorded,
				serverLoad,
				clientBytesPerSecond,
				serverFrameShare,
			} = profiled(world, "A full town", () => record(town, RECORDED_SEC));
			packets = recorded;
			const inTown = { ...measureClientFrames(town), ...measureScenery(town.watcher) };
			town.watcher.leave();
			return {
				...inTown,
				...profiled(world, "Arriving, the phone and a visit", () => measureArrivals(town.server, random)),
				...compareBytes(packets),
				clientBytesPerSecond,
				serverFrameShare,
				growth8: serverLoad / oneShopLoad,
			};
		}),
	};

	// Both codecs allocate, and would otherwise be timed collecting nine players' garbage.
	liveKilobytes();
	const figures = { ...played, ...compareSpeed(packets) };

	if (json) return print(host.serde.encode("json", figures));
	for (const target of TARGETS) {
		const value = figures[target.key as keyof typeof figures];
		if (!typeIs(value, "number")) continue;
		const goal = target.atLeast !== undefined ? `${target.atLeast} or more` : `${target.atMost} or less`;
		print("%-22s %8.4g   %-14s %s".format(target.key, value, goal, isMet(target, value) ? "met" : "MISSED"));
	}
}
