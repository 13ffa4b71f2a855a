import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { whenAsked } from "../core/whenAsked";
import { playerOf } from "../gui/screen";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { watchMoves } from "../space/moves";
import { obstaclesOf } from "../space/PartIndex";
import { cameraOf } from "../space/projection";

/** What a client does for its own character: tells the server where it is, and follows it with the camera. */

const REPORT_SECONDS = 1 / 20;
const CAMERA_STUDS = 12.5;
const CAMERA_PITCH = math.rad(-15);
const FOCUS_LIFT = new Vector3(0, 1.5, 0);
/** The camera comes in front of anything more solid than this. */
const SEE_THROUGH = 0.25;
const WALL_GAP = 0.5;

function partOfCharacter(context: Context, name: string): Node | undefined {
	const character = playerOf(context)?.Character;
	const part = character && nodeOf(character).findChild(name);
	return part?.inGame ? part : undefined;
}

export const ownRoot = (context: Context) => partOfCharacter(context, "HumanoidRootPart");
export const ownHumanoid = (context: Context) => partOfCharacter(context, "Humanoid");

/** Whatever must know when the character or the camera has moved. */
export const viewListenersOf = stateOf((_: Context) => new Array<() => void>());

function follow(context: Context): void {
	const camera = cameraOf(context);
	const root = ownRoot(context);
	if (root === undefined || camera.CameraType.Name !== "Custom") return;

	const { CameraMinZoomDistance: nearest, CameraMaxZoomDistance: farthest } = playerOf(context)!;
	const focus = root.get<CFrame>("CFrame").Position.add(FOCUS_LIFT);
	const back = camera.CFrame.LookVector.mul(-math.clamp(CAMERA_STUDS, nearest, farthest));
	const wall = obstaclesOf(context).cast(focus, back, (part) => part.get<number>("Transparency") < SEE_THROUGH);
	const share = wall === undefined ? 1 : math.max(0, wall.share - WALL_GAP / back.Magnitude);
	camera.CFrame = camera.CFrame.Rotation.add(focus.add(back.mul(share)));
	camera.Focus = new CFrame(focus);
}

const followSoon = stateOf((context: Context) => whenAsked(context, "preRender", () => follow(context)));

/** Swings the camera round the character until it looks along `heading`, as a player's drag would. */
export function turnCamera(context: Context, heading: Vector3): void {
	const camera = cameraOf(context);
	if (camera.CameraType.Name !== "Custom") return;
	const turned = CFrame.Angles(0, math.atan2(-heading.X, -heading.Z), 0).mul(CFrame.Angles(CAMERA_PITCH, 0, 0));
	camera.CFrame = turned.add(camera.CFrame.Position);
}

const reporterOf = stateOf((context: Context) => {
	const link = context.link!;
	let isWaiting = false;
	const report = () => {
		isWaiting = false;
		const root = ownRoot(context);
		if (root === undefined || root.get<boolean>("Anchored")) return;
		const [original, frame] = [link.onServer(root), root.get("CFrame")];
		link.toServer(() => {
			if (!original?.get<boolean>("Anchored")) link.withoutEcho(() => original?.set("CFrame", frame));
		});
	};
	return () => {
		if (!isWaiting) context.after(REPORT_SECONDS, report);
		isWaiting = true;
	};
});

function viewChanged({ context }: Node): void {
	followSoon(context)();
	for (const listener of viewListenersOf(context)) listener();
}

function rootMoved(root: Node): void {
	reporterOf(root.context)();
	viewChanged(root);
}

const adoptedOf = stateOf((_: Context): { root?: Node } => ({}));

function adopt(node: Node): void {
	const { context } = node;
	if (context.side === "server") return;
	context.service("Workspace").ref("CurrentCamera")?.set("CameraSubject", ownHumanoid(context)?.instance);
	const root = ownRoot(context);
	if (root === undefined || adoptedOf(context).root === root) return;
	adoptedOf(context).root = root;
	watchMoves(root, rootMoved);
	turnCamera(context, root.get<CFrame>("CFrame").LookVector);
	viewChanged(root);
}

defineClass("Player", { onChange: { Character: adopt } });
defineClass("Humanoid", { onEnter: adopt });
defineClass("Part", {
	onEnter: (part) => {
		if (part.name() === "HumanoidRootPart") adopt(part);
	},
});
defineClass("Camera", {
	onAnyChange: (camera, property) => {
		if (property !== "Focus" && cameraOf(camera.context) === camera.instance) viewChanged(camera);
	},
});
