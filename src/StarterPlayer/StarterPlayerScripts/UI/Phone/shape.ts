import { computed, type Getter } from "@rbxts/charm";
import { canvasSize } from "client/State/device";

export interface PhoneShape {
	/** On a small screen the phone turns sideways and fills it. */
	readonly isSideways: boolean;
	readonly size: Vector2;
	/** The room that an app has. */
	readonly page: Vector2;
	/** The page's width, less its margins. */
	readonly contentWidth: number;
}

export const Chrome = { bezel: 11, status: 34, nav: 56, margin: 10, ears: 26 } as const;

const UPRIGHT = { width: 340, minHeight: 410, maxHeight: 560 } as const;
const SIDEWAYS_MAX = new Vector2(720, 330);

export function phoneShapeFor(canvas: Vector2): PhoneShape {
	const height = math.min(canvas.Y - Chrome.ears - 16, UPRIGHT.maxHeight);
	const isSideways = height < UPRIGHT.minHeight;
	const size = isSideways
		? SIDEWAYS_MAX.Min(canvas.sub(new Vector2(12, 12))).Floor()
		: new Vector2(UPRIGHT.width, height).Floor();
	const bars = isSideways ? new Vector2(Chrome.nav, Chrome.status) : new Vector2(0, Chrome.status + Chrome.nav);
	const page = size.sub(Vector2.one.mul(2 * Chrome.bezel)).sub(bars);
	return { isSideways, size, page, contentWidth: page.X - 2 * Chrome.margin };
}

export const phoneShape: Getter<PhoneShape> = computed(() => phoneShapeFor(canvasSize()));
