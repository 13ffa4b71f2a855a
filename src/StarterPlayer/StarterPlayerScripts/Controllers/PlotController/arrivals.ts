import { TweenService } from "@rbxts/services";
import { reducedMotion } from "client/State/device";
import { HologramSpots, plotOrigin, shopRoom, TycoonSpots } from "shared/Config/Layout";
import type { TycoonId } from "shared/Config/Tycoon";
import { cloneFixture } from "shared/Plots";
import { DELIVERY_BOX, SHUTTER } from "shared/ShopPlan";
import { playCue } from "../AudioController";
import { animate, partsOf, putOnStage } from "./parts";

const DROP_SEC = 0.6;
const DROP_HEIGHT = 10;
const STEP_STUDS = 2.7;
const BURST_SEC = 0.5;
const BURST_STUDS = 6;
const SHUTTER_SEC = 1.4;

function bounce(share: number): number {
	return TweenService.GetValue(share, Enum.EasingStyle.Bounce, Enum.EasingDirection.Out);
}

/** A step from the pad towards the item, since the player is standing on the pad. */
function landingSpot(item: TycoonId): CFrame {
	const pad = HologramSpots[item];
	const towards = TycoonSpots[item].Position.sub(pad).mul(new Vector3(1, 0, 1)).Unit;
	return new CFrame(pad.add(towards.mul(STEP_STUDS)));
}

/** Drops a box by the item's pad, and calls `onBurst` as it flies apart. Yields. */
export function deliver(plotId: number, item: TycoonId, onBurst: () => void): void {
	playCue("build", plotOrigin(plotId).mul(HologramSpots[item]));
	if (reducedMotion()) return onBurst();
	const box = putOnStage(cloneFixture(plotId, { template: DELIVERY_BOX, at: landingSpot(item) }));
	const landing = box.GetPivot();
	animate(DROP_SEC, (share) => box.PivotTo(landing.add(new Vector3(0, DROP_HEIGHT * (1 - bounce(share)), 0))));

	onBurst();
	const pieces = partsOf(box).map((part) => ({
		part,
		from: part.CFrame,
		way: part.Position.sub(landing.Position).Unit,
	}));
	animate(BURST_SEC, (share) => {
		const spin = CFrame.Angles(3 * share, 0, 2 * share);
		for (const { part, from, way } of pieces) {
			part.CFrame = from.mul(spin).add(way.mul(BURST_STUDS * share * (2 - share)));
			part.Transparency = share ** 3;
		}
	});
	box.Destroy();
}

/** Lets the shutters of a shop that has just closed down from behind its awning. Yields. */
export function rollDownShutters(shop: Model): void {
	playCue("shutter", shop.GetPivot().Position);
	if (reducedMotion()) return;
	const { height } = shopRoom(false);
	const slats = partsOf(shop)
		.filter((part) => part.Name === SHUTTER)
		.map((part) => ({ part, shut: part.CFrame }));
	animate(SHUTTER_SEC, (share) => {
		const lift = new Vector3(0, height * (1 - bounce(share)), 0);
		for (const { part, shut } of slats) {
			part.CFrame = shut.add(lift);
			part.LocalTransparencyModifier = part.Position.Y + part.Size.Y / 2 > height ? 1 : 0;
		}
	});
}
