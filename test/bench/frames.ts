import { type Client, Profiler, type Server, type World } from "test/engine";
import { clearScreen, fullSave, joinWith } from "./town";

export const SERVER_FRAME_SEC = 1 / 55;
export const CLIENT_FRAME_SEC = 1 / 60;
const RUNS = 5;
const LOOK_SEC = 1.5;

export function percentile(values: readonly number[], share: number): number {
	return [...values].sort()[math.ceil(values.size() * share) - 1];
}

/** Does `play`, and returns how to get the seconds that each frame of a server or client took. */
export function timeFrames(world: World, play: () => void): (peer: Client | Server) => number[] {
	const outer = world.profiler;
	const profiler = outer?.timesHandlers ? outer : new Profiler();
	profiler.frames.clear();
	world.profiler = profiler;
	play();
	world.profiler = outer;
	const frames = table.clone(profiler.frames);
	return ({ context }) => frames.get(context)!;
}

/** One player's arrival in a full town: the worst frame of each thing that they then do. */
function arriveAndLookRound(server: Server, random: Random) {
	const { world } = server;
	const client = joinWith(server, fullSave(random));
	const joinBytes = client.traffic.bytes.toClient;
	const worst = new Map<string, number>();
	const time = (what: string, act: () => void, seconds = LOOK_SEC) => {
		const framesOf = timeFrames(world, () => {
			act();
			world.wait(seconds);
		});
		worst.set(what, percentile(framesOf(client), 1));
	};

	time("arriving", () => {}, 5);
	clearScreen(client);
	time("the phone", () => client.tap("Phone"));
	const { Apps } = client.require<typeof import("client/UI/Phone/apps")>("PlayerScripts.UI.Phone.apps");
	for (const { id } of Apps.all) {
		time(`the ${id} app`, () => client.tap(`App.${id}`));
		client.tap("Back");
	}
	client.tap("App.visit");
	time("visiting", () => client.tap(`Visit.${random.NextInteger(3, 5)}`), 5);
	client.leave();
	world.wait(1);
	return { joinBytes, worst };
}

/** The server must have one plot free, its last. */
export function measureArrivals(server: Server, random: Random) {
	const runs = table.create(RUNS, 0).map(() => arriveAndLookRound(server, random));
	const median = (of: (worst: Map<string, number>) => number) =>
		percentile(
			runs.map(({ worst }) => of(worst)),
			0.5,
		) / CLIENT_FRAME_SEC;
	const worstFrames: Record<string, number> = {};
	for (const [what] of runs[0].worst) worstFrames[what] = median((worst) => worst.get(what)!);
	return {
		joinBytes: math.max(...runs.map(({ joinBytes }) => joinBytes)),
		worstFrameShare: median((worst) => math.max(...[...worst].map(([, seconds]) => seconds))),
		worstFrames,
	};
}
