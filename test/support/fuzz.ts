import { saveKey } from "shared/Config/Saves";
import { MESSAGE_NAMES, type RequestName, Requests } from "shared/Remotes";
import { type Client, cloudOf } from "test/engine";
import { assertSame } from "./same";
import { RawPlayer, SLOW_FRAMES } from "./RawPlayer";
import { findSession, storedSave, waitForSession } from "./saves";
import { scenario } from "./scenario";

/** Every request is within its rate at this pace, but for the slowest, so its checks and its handler are reached. */
const ROUND_SECONDS = 0.5;
const MOST_LOG_LINES = 30;

/** Values from which a well-formed argument is picked, so that one bad argument stands among good ones. */
const PLAUSIBLE: readonly defined[] = [
	1,
	true,
	{},
	"aphone",
	"paint",
	"stool",
	"stool.basic",
	"emp1",
	"speed",
	"boost",
	"shop",
];

function nested(depth: number): object {
	return depth === 0 ? [] : [nested(depth - 1)];
}

/** No request takes any of these, in any place. */
function junkFor(client: Client): defined[] {
	const sticker = { id: "heart", u: 0 / 0, v: math.huge, s: -1, r: 0 };
	return [
		...[0 / 0, math.huge, -math.huge, 0.5, 1e308, -(2 ** 53)],
		...["x".rep(50_000), string.char(255, 254), "%s\0{name}<b>".rep(3)],
		...[nested(60), table.create(300, 1), { stickers: [sticker] }, { ClassName: "Player", UserId: 1 }],
		...[client.player, Vector3.one, Enum.KeyCode.A, buffer.create(2000)],
	];
}

const REQUEST_NAMES: RequestName[] = [];
for (const [name] of pairs(Requests)) REQUEST_NAMES.push(name);
REQUEST_NAMES.sort();

/** Sends one bad call through every remote, those meant for the server to fire included. Returns how many that was. */
function fireRound(client: Client, draw: (count: number) => number): number {
	const junk = junkFor(client);
	for (const name of REQUEST_NAMES) {
		const args = Requests[name].checks.map<defined>((check) => PLAUSIBLE.find((value) => check(value)) ?? 0);
		args[draw(args.size() + 1)] = junk[draw(junk.size())];
		client.fire(name, ...args);
	}
	for (const name of MESSAGE_NAMES) client.fire(name, junk[draw(junk.size())]);
	return REQUEST_NAMES.size() + MESSAGE_NAMES.size();
}

/** Well-formed calls about an order that is somebody else's. */
function meddle(client: Client, orderId: number): void {
	for (const name of [
		"TakeOrder",
		"StartCraft",
		"PutDown",
		"Resume",
		"StopThief",
		"RichKidAccept",
		"RichKidHaggle",
	]) {
		client.fire(name, orderId);
	}
	client.fire("StepDone", orderId, "shape", { shape: "slim" });
	client.fire("UseGems", "instant", orderId);
}

/** Ana plays honestly while Mal sends at least `calls` bad ones: a third paced, and the rest in floods. */
function play(seed: number, calls: number, isAttacking: boolean): object {
	let outcome = {};
	scenario(
		(world) => {
			const random = world.random.fork();
			const draw = (count: number) => random.integer(0, count - 1);
			const server = world.startServer(SLOW_FRAMES);
			const ana = new RawPlayer(server, "Ana");
			world.log.allow("[Net] Ignored");

			cloudOf(world).fail({
				service: "DataStore",
				key: saveKey(world.userIdOf("Mal")),
				times: 1,
				effect: "slow",
				delay: 2,
			});
			const mal = server.join({ name: "Mal", ...SLOW_FRAMES });
			const rounds = math.ceil(calls / 3 / (REQUEST_NAMES.size() + MESSAGE_NAMES.size()));
			let sent = 0;
			const send = (count: number) => {
				for (const _ of $range(1, isAttacking ? count : 0)) sent += fireRound(mal, draw);
			};

			mal.waitForPlace();
			send(math.ceil(rounds / 2));
			world.wait(1);
			assert(findSession(mal) === undefined, "those calls were meant to arrive before the load");
			waitForSession(mal);

			let roundsLeft = rounds;
			const pace = () => {
				const orderId = ana.session.live.benchStatus?.orderId;
				if (isAttacking && orderId !== undefined && roundsLeft % 4 === 0) meddle(mal, orderId);
				else send(1);
				if (--roundsLeft > 0) world.after(ROUND_SECONDS, pace);
			};
			pace();
			ana.begin();
			send(rounds);
			ana.work();
			world.waitUntil(() => roundsLeft <= 0, "the paced calls", math.huge);

			send(rounds);
			world.wait(0.05);
			mal.leave();
			world.wait(2);

			assert(!isAttacking || sent >= calls, `only ${sent} bad calls were sent`);
			const lines = world.log.containing("[Net]").size();
			assert(lines <= MOST_LOG_LINES, `${lines} lines were logged`);
			assert(mal.kickMessage() === undefined, "a bad call must never cause a kick");
			outcome = { mal: storedSave(world, "Mal"), ana: ana.data, rewards: ana.heard("Reward") };
		},
		{ seed },
	);
	return outcome;
}

/** Plays twice, with the bad calls and without, and requires that both players end up the same. */
export function assertBadCallsChangeNothing(seed: number, calls: number): void {
	assertSame(play(seed, calls, true), play(seed, calls, false));
}
