import { lifecycle } from "../core/lifecycle";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { buildBody, ROOT_HEIGHT } from "./body";

/** Roblox fetches the avatar first. */
const AVATAR_LOAD_SECONDS = 0.2;

const lastCharacterOf = stateOf((_: Node): { model?: Node } => ({}));

function spawnFrame(player: Node): CFrame {
	const spawns = player.context
		.service("Workspace")
		.descendants()
		.filter((node) => node.isA("SpawnLocation") && node.get<boolean>("Enabled"));
	const chosen = player.ref("RespawnLocation");
	const spawn = (chosen !== undefined && spawns.includes(chosen) ? chosen : spawns.shift())?.as<SpawnLocation>();
	return (spawn?.CFrame ?? CFrame.identity).add(new Vector3(0, (spawn?.Size.Y ?? 0) / 2 + ROOT_HEIGHT, 0));
}

function removeCharacter(player: Node): void {
	const old = player.ref("Character");
	player.set("Character", undefined);
	old?.destroy();
}

/** Yields. CharacterAdded fires a frame before the body is put at its spawn, which undoes any move made meanwhile. */
function loadCharacter(player: Node): void {
	const { context } = player;
	context.sleep(AVATAR_LOAD_SECONDS);
	if (!player.inGame) return;
	removeCharacter(player);
	const body = buildBody(context, player.as());
	player.set("Character", body.instance);

	context.sleep(0);
	if (body.destroyed) return;
	body.as<Model>().PivotTo(spawnFrame(player));
	body.setParent(context.service("Workspace"));
	player.fire("CharacterAppearanceLoaded", body.instance);
}

function autoLoad(player: Node, seconds: number): void {
	const { context } = player;
	const dead = player.ref("Character");
	context.after(seconds, () => {
		const wanted = context.service("Players").as<Players>().CharacterAutoLoads;
		if (wanted && player.ref("Character") === dead) loadCharacter(player);
	});
}

export function respawnLater(character: Node): void {
	const { context } = character;
	const link = context.links.find(({ player }) => player.ref("Character") === character);
	if (link !== undefined) autoLoad(link.player, context.service("Players").as<Players>().RespawnTime);
}

function announceCharacter(player: Node): void {
	const last = lastCharacterOf(player);
	if (last.model !== undefined) player.fire("CharacterRemoving", last.model.instance);
	last.model = player.ref("Character");
	if (last.model === undefined) return;

	for (const gui of [...(player.findChildOfClass("PlayerGui")?.children ?? [])]) {
		if (gui.isA("LayerCollector") && gui.get<boolean>("ResetOnSpawn")) gui.destroy();
	}
	player.fire("CharacterAdded", last.model.instance);
}

defineClass("Player", {
	events: ["CharacterAdded", "CharacterRemoving", "CharacterAppearanceLoaded"],
	onChange: { Character: announceCharacter },
	serverMethods: { LoadCharacterAsync: loadCharacter },
	methods: {
		DistanceFromCharacter: (player, point: Vector3) => {
			const head = player.ref("Character")?.findChild("Head");
			return head === undefined ? 0 : head.as<BasePart>().Position.sub(point).Magnitude;
		},
	},
});

defineClass("Players", { defaults: { CharacterAutoLoads: true } });

lifecycle.playerJoined.add((player) => {
	const starter = player.context.service("StarterPlayer");
	for (const limit of ["CameraMinZoomDistance", "CameraMaxZoomDistance"]) player.set(limit, starter.get(limit));
	autoLoad(player, 0);
});
lifecycle.playerLeft.add(removeCharacter);
