import type { Context } from "../core/Context";
import type { Pixel } from "../gui/box";
import { deviceOf } from "../gui/screen";

/** The camera draws on the whole screen, under the notch too, and FieldOfView spans its height. */

export function cameraOf(context: Context): Camera {
	return context.service("Workspace").get<Camera>("CurrentCamera");
}

export function pixelsPerStud(context: Context, depth: number, camera = cameraOf(context)): number {
	return deviceOf(context).height / (2 * depth * math.tan(math.rad(camera.FieldOfView) / 2));
}

export function project(context: Context, point: Vector3, camera = cameraOf(context)): Pixel & { depth: number } {
	const { width, height } = deviceOf(context);
	const { X: x, Y: y, Z: z } = camera.CFrame.PointToObjectSpace(point);
	const stud = pixelsPerStud(context, -z, camera);
	return { x: width / 2 + x * stud, y: height / 2 - y * stud, depth: -z };
}

/** The unit vector from the camera through a pixel. */
export function directionThrough(context: Context, { x, y }: Pixel, camera = cameraOf(context)): Vector3 {
	const { width, height } = deviceOf(context);
	const stud = pixelsPerStud(context, 1, camera);
	return camera.CFrame.VectorToWorldSpace(new Vector3((x - width / 2) / stud, (height / 2 - y) / stud, -1)).Unit;
}
