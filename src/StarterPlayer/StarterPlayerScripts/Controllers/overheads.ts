import { Workspace } from "@rbxts/services";
import { screen } from "client/State/screens";
import { Figures } from "shared/Config/Figures";

/** Who is heard first. A label is anything that is not speech. */
export const Voice = { alarm: 0, handOver: 1, greeting: 2, plea: 3, label: 4 } as const;
export type Voice = (typeof Voice)[keyof typeof Voice];

interface Overhead {
	readonly voice: Voice;
	/** What is drawn on, from the middle of the billboard's lower edge. */
	readonly cover: UDim2;
}

/** In pixels from the middle of the screen. */
interface Sighting {
	readonly gui: BillboardGui;
	readonly voice: Voice;
	readonly depth: number;
	readonly middle: Vector2;
	readonly size: Vector2;
}

/** Two may come this close, as a share of touching. One on show gets more leeway, so that it does not blink. */
const CLEARANCE = { hidden: 0.9, shown: 0.75 } as const;

const overheads = new Map<BillboardGui, Overhead>();

/** Leaves it to `tidyOverheads` to say when a billboard shows. */
export function keepTidy(gui: BillboardGui, voice: Voice, cover = gui.Size): BillboardGui {
	gui.Enabled = false;
	overheads.set(gui, { voice, cover });
	gui.Destroying.Once(() => overheads.delete(gui));
	return gui;
}

function sight(gui: BillboardGui, { voice, cover }: Overhead, camera: Camera): Sighting | undefined {
	const part = gui.Parent;
	if (!part?.IsA("BasePart")) return undefined;
	const point = camera.CFrame.PointToObjectSpace(part.Position.add(gui.StudsOffsetWorldSpace)).add(gui.StudsOffset);
	const depth = -point.Z;
	if (depth <= (voice === Voice.label ? Figures.labelNearest : 0) || depth > gui.MaxDistance) return undefined;
	const perStud = camera.ViewportSize.Y / (2 * depth * math.tan(math.rad(camera.FieldOfView / 2)));
	const pixels = ({ Scale, Offset }: UDim): number => Scale * perStud + Offset;
	const size = new Vector2(pixels(cover.X), pixels(cover.Y));
	const foot = point.Y * perStud + (gui.SizeOffset.Y - 0.5) * pixels(gui.Size.Y);
	return { gui, voice, depth, size, middle: new Vector2(point.X * perStud, foot + size.Y / 2) };
}

function covers(front: Sighting, back: Sighting): boolean {
	const apart = front.middle.sub(back.middle).Abs();
	const reach = front.size.add(back.size).mul(CLEARANCE[back.gui.Enabled ? "shown" : "hidden"] / 2);
	return apart.X < reach.X && apart.Y < reach.Y;
}

/** One person speaks at a time, and nothing looms at the camera, lies over another or competes with a pop-up. */
export function tidyOverheads(): void {
	const camera = Workspace.CurrentCamera;
	if (!camera) return;
	const quietest = screen() === "hud" ? Voice.label : screen() === "thief" ? Voice.alarm : Voice.handOver;
	const sightings: Sighting[] = [];
	for (const [gui, overhead] of overheads) {
		const seen = overhead.voice <= quietest ? sight(gui, overhead, camera) : undefined;
		if (seen) sightings.push(seen);
		else if (gui.Enabled) gui.Enabled = false;
	}
	sightings.sort((a, b) => (a.voice === b.voice ? a.depth < b.depth : a.voice < b.voice));
	const shown: Sighting[] = [];
	for (const seen of sightings) {
		const isShown = seen.voice === Voice.label ? !shown.some((front) => covers(front, seen)) : shown.isEmpty();
		if (isShown) shown.push(seen);
		if (seen.gui.Enabled !== isShown) seen.gui.Enabled = isShown;
	}
}
