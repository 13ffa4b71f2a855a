import type { JoinOptions, World, WorldOptions } from "test/engine";
import { maker } from "./make";
import { scenario } from "./scenario";

/** Far from the town, so that nothing of it is in the way. */
export const CLEARING = new Vector3(5000, 3, 5000);

function setUp(world: World, options: JoinOptions) {
	const server = world.startServer();
	const client = server.join(options);
	client.position();
	client.serverPlayer.Character!.PivotTo(new CFrame(CLEARING));
	world.wait(1);

	const make = maker((className) => client.context.create(className).instance);
	const makeOnServer = maker((className) => server.context.create(className).instance);
	const layer = (order = 0) =>
		make(
			"ScreenGui",
			{ DisplayOrder: order, ResetOnSpawn: false, ZIndexBehavior: Enum.ZIndexBehavior.Sibling },
			client.get("PlayerGui"),
		);
	const gui = layer();
	/** The names of the buttons that have been activated. */
	const pressed = new Array<string>();
	const button = (name: string, x: number, y: number, parent: Instance = gui) => {
		const place = { Position: UDim2.fromOffset(x, y), Size: UDim2.fromOffset(100, 50) };
		const made = make("TextButton", { Name: name, Text: "", ...place }, parent);
		made.Activated.Connect(() => pressed.push(name));
		return made;
	};
	const block = (offset: Vector3, size: Vector3) =>
		makeOnServer("Part", { Anchored: true, Size: size, Position: CLEARING.add(offset) }, server.get("Workspace"));
	return { world, server, client, make, makeOnServer, layer, gui, button, pressed, block };
}

const BARE: WorldOptions = { runScripts: false };

/** A scenario with one player, an empty screen and none of the game's scripts: for testing the engine itself. */
export function onEmptyStage(options: JoinOptions, play: (stage: ReturnType<typeof setUp>) => void): void {
	scenario((world) => play(setUp(world, options)), BARE);
}

/** What `action` fails with. */
export function failureOf(action: () => void): string {
	const [ok, problem] = pcall(action);
	assert(!ok, "it did not fail");
	return tostring(problem);
}

export function assertMentions(text: string, words: string): void {
	assert(text.find(words, 1, true)[0] !== undefined, `expected "${words}" in: ${text}`);
}
