import { untracked } from "@rbxts/charm";
import { RunService, TweenService, Workspace } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import { rootPart } from "client/State/avatar";
import { reducedMotion, uiScale } from "client/State/device";
import { Palette } from "client/UI/theme";
import { glyphs, round } from "shared/CaseBuilder/gui";
import type { Room } from "shared/Config/Layout";
import { unseenPart } from "../unseenPart";
import { nextWaypoint } from "./way";

const HOVER = new Vector3(0, 0.3, 0);
const RING = { radius: 1.9, pieces: 10 } as const;
/** With a straight way to the ring, the arrow is put away this near to it, before the two would overlap. */
const IN_SIGHT = 7.5;
const HAND = { pixels: 64, height: 5 } as const;
const BOB = new TweenInfo(0.35, Enum.EasingStyle.Sine, Enum.EasingDirection.InOut, 8, true);
const EDGE = 0.24;
const FLOOR = new Vector3(1, 0, 1);

function addSlab(model: Model, frame: CFrame, size: Vector3, color: Color3): void {
	const bar = new Instance("Part");
	bar.Anchored = true;
	bar.CanCollide = bar.CanQuery = bar.CanTouch = bar.CastShadow = false;
	bar.Material = Enum.Material.SmoothPlastic;
	bar.Color = color;
	bar.Size = size;
	bar.CFrame = frame;
	bar.Parent = model;
}

/** Yellow with an ink edge, which shows on any floor. */
function addBar(model: Model, frame: CFrame, width: number, length: number): void {
	addSlab(model, frame, new Vector3(width, 0.24, length), Palette.guide);
	addSlab(model, frame, new Vector3(width + EDGE, 0.16, length + EDGE), Palette.ink);
}

function newMark(name: string): Model {
	const model = new Instance("Model");
	model.Name = name;
	model.WorldPivot = CFrame.identity;
	return model;
}

function newRing(): Model {
	const ring = newMark("GuideRing");
	const length = 2 * (RING.radius + 0.2) * math.tan(math.pi / RING.pieces);
	for (const piece of $range(1, RING.pieces)) {
		addBar(
			ring,
			CFrame.Angles(0, (piece / RING.pieces) * 2 * math.pi, 0).mul(new CFrame(RING.radius, 0, 0)),
			0.4,
			length,
		);
	}
	return ring;
}

/** A hand over the ring, which shows through people and walls. It bobs for a while, and then rests. */
function addHand(ring: Model, floor: CFrame): void {
	const gui = new Instance("BillboardGui");
	gui.Name = "Hand";
	gui.AlwaysOnTop = true;
	gui.LightInfluence = 0;
	gui.Size = UDim2.fromOffset(HAND.pixels * untracked(uiScale), HAND.pixels * untracked(uiScale));
	const hand = glyphs(gui, "👇");
	hand.Size = UDim2.fromScale(0.8, 0.8);
	hand.Position = UDim2.fromScale(0.1, 0);
	hand.BackgroundColor3 = Palette.ink;
	hand.BackgroundTransparency = 0;
	round(hand, 0.5);
	gui.Parent = unseenPart(ring, "Over", floor.add(new Vector3(0, HAND.height, 0)));
	if (!untracked(reducedMotion)) TweenService.Create(hand, BOB, { Position: UDim2.fromScale(0.1, 0.2) }).Play();
}

/** Two chevrons ahead of its pivot, which goes under the player's feet. */
function newArrow(): Model {
	const arrow = newMark("GuideArrow");
	for (const tip of [3.8, 5.6]) {
		for (const side of [-1, 1]) {
			addBar(
				arrow,
				new CFrame(0, 0, -tip).mul(CFrame.Angles(0, (side * math.pi) / 4, 0)).mul(new CFrame(0, 0, 1.2)),
				0.7,
				3.1,
			);
		}
	}
	return arrow;
}

/** Rings `spot` and keeps an arrow on the floor pointing the way there, until the result is called. */
export function markWay(origin: CFrame, spot: Vector3, room: Room): () => void {
	const trove = new Trove();
	const [ring, arrow] = [trove.add(newRing()), trove.add(newArrow())];
	ring.PivotTo(origin.mul(new CFrame(spot.add(HOVER))));
	addHand(ring, ring.GetPivot());
	ring.Parent = Workspace;

	let last: Vector3 | undefined;
	trove.connect(RunService.PreRender, () => {
		const position = rootPart()?.Position;
		if (!position || position === last) return;
		last = position;
		const from = origin.PointToObjectSpace(position).mul(FLOOR);
		const waypoint = nextWaypoint(from, spot, room);
		const isThere = waypoint === spot && from.sub(spot).Magnitude < IN_SIGHT;
		if (!isThere) arrow.PivotTo(origin.mul(CFrame.lookAt(from, waypoint).add(HOVER)));
		arrow.Parent = isThere ? undefined : Workspace;
	});
	return () => trove.destroy();
}
