import type { Context } from "../core/Context";
import { notModelled } from "../core/errors";
import { lifecycle } from "../core/lifecycle";
import { type Box, contains } from "../gui/box";
import { guiArea, viewportArea } from "../gui/screen";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { cameraOf, directionThrough, project } from "./projection";

const isCurrent = (node: Node) => cameraOf(node.context) === node.instance;

function current(node: Node): Camera {
	return isCurrent(node) ? node.as<Camera>() : notModelled("Projecting through a camera that is not CurrentCamera");
}

function toRay(areaOf: (context: Context) => Box) {
	return (node: Node, x: number, y: number, depth = 0) => {
		const area = areaOf(node.context);
		const direction = directionThrough(node.context, { x: x + area.x, y: y + area.y }, current(node));
		return new Ray(node.as<Camera>().CFrame.Position.add(direction.mul(depth)), direction);
	};
}

function toPoint(areaOf: (context: Context) => Box) {
	return (node: Node, point: Vector3) => {
		const area = areaOf(node.context);
		const seen = project(node.context, point, current(node));
		const onScreen = seen.depth > 0 && contains(viewportArea(node.context), seen);
		return $tuple(new Vector3(seen.x - area.x, seen.y - area.y, seen.depth), onScreen);
	};
}

defineClass("Camera", {
	defaults: { NearPlaneZ: -0.1 },
	derived: {
		ViewportSize: {
			get: (node) => {
				const { width, height } = viewportArea(node.context);
				return isCurrent(node) ? new Vector2(width, height) : Vector2.one;
			},
		},
	},
	beforeWrite: { FieldOfView: (_, degrees: number) => math.clamp(degrees, 1, 120) },
	methods: {
		ScreenPointToRay: toRay(guiArea),
		ViewportPointToRay: toRay(viewportArea),
		WorldToScreenPoint: toPoint(guiArea),
		WorldToViewportPoint: toPoint(viewportArea),
	},
});

lifecycle.contextReady.add((context) => {
	if (context.side === "server") return;
	const workspace = context.service("Workspace");
	const camera = context.create("Camera", { CameraType: Enum.CameraType.Custom }, workspace);
	workspace.set("CurrentCamera", camera.instance);
});
