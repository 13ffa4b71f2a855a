import type { PlayerData } from "shared/Types";
import type { Client, World } from "test/engine";
import { benchView } from "./benchInput";
import { makeCase } from "./crafting";
import { type Playing, rejoin, startPlaying } from "./playing";
import { waitForSession } from "./saves";

const STRIDE_SEC = 0.1;
const FLOOR = new Vector3(1, 0, 1);
const PATIENCE_SEC = 150;

/** The ten steps of a new player's funnel, each as what the save shows once it is done. */
const FUNNEL: readonly ((data: PlayerData) => boolean)[] = [
	() => true,
	({ bench }) => bench !== undefined,
	({ album }) => !album.isEmpty(),
	({ stats }) => stats.casesCrafted > 0,
	({ level }) => level >= 2,
	({ tycoon }) => tycoon.patternShelf === true,
	({ level }) => level >= 3,
	({ employees }) => !employees.isEmpty(),
	({ level }) => level >= 5,
	({ display }) => display.some((id) => id !== 0),
];

/** The name of the button that wears the guide's ring. */
export function ringedButton(client: Client): string | undefined {
	return client.findGui("GuideRing")?.Parent?.Name;
}

/** Presses the highlighted button, else takes a stride the way the arrow points or into the ring, else waits. */
export function followGuide(client: Client): void {
	if (benchView(client).isAtBench()) return makeCase(client);
	const button = ringedButton(client);
	if (button !== undefined) {
		client.tap(button);
		return client.world.wait(0.4);
	}
	const arrow = client.find<Model>("Workspace.GuideArrow");
	const toRing = client.find<Model>("Workspace.GuideRing")?.GetPivot().Position.sub(client.position()).mul(FLOOR);
	const way = arrow?.GetPivot().LookVector ?? (toRing && toRing.Magnitude >= 1 ? toRing : undefined);
	if (!way) return client.world.wait(0.5);
	client.face(client.position().add(way));
	client.hands.keyDown("W");
	client.world.wait(STRIDE_SEC);
	client.hands.keyUp("W");
}

export function followGuideUntil(client: Client, isDone: () => boolean, seconds = PATIENCE_SEC): void {
	const deadline = client.world.now + seconds;
	while (!isDone()) {
		assert(client.world.now < deadline, `The guide led nowhere. The screen says: ${client.texts().join(" | ")}`);
		followGuide(client);
	}
}

/** The cash and XP that stand in for the orders between two steps, by the step that they lead to. */
const SHORTCUTS: Readonly<Record<number, Partial<PlayerData>>> = {
	5: { xp: 49, cash: 120 },
	7: { xp: 119, cash: 350 },
	9: { level: 4, xp: 349, cash: 0 },
};

/** A new player does only what the guide shows, and rejoins after some steps. Returns their save. */
export function completeFunnel(world: World, rejoinsAfter: readonly number[], takesShortcuts: boolean): PlayerData {
	let playing: Playing = startPlaying(world, {}, { device: "laptop" });
	FUNNEL.forEach((isDone, index) => {
		const { client, data } = playing;
		const session = waitForSession(client);
		if (takesShortcuts) client.server.run(() => session.update(SHORTCUTS[index + 1] ?? {}));
		followGuideUntil(client, () => isDone(data), takesShortcuts ? PATIENCE_SEC : 20 * PATIENCE_SEC);
		if (rejoinsAfter.includes(index + 1)) playing = rejoin(playing, { device: "laptop" });
	});
	return playing.data;
}
