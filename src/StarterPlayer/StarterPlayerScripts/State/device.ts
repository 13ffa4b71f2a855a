import { atom, type Atom, computed, type Getter } from "@rbxts/charm";

/** The room left by the top bar and the notch on the smallest phones. The UI is drawn for this and scaled up. */
const SMALLEST = new Vector2(640, 281);
/** A bigger screen spends part of its room on size and the rest on space. A TV, seen from afar, spends more on size. */
const GROWTH = { near: 0.55, far: 0.75 } as const;

/** In real pixels, below the top bar and clear of the notch. */
export const safeArea: Atom<Vector2> = atom(SMALLEST);
export const isTv: Atom<boolean> = atom(false);
export const prefersLargeText: Atom<boolean> = atom(false);
export const reducedMotion: Atom<boolean> = atom(false);

export function scaleFor(area: Vector2, isFarAway: boolean): number {
	const room = math.min(area.X / SMALLEST.X, area.Y / SMALLEST.Y);
	return room <= 1 ? room : room ** (isFarAway ? GROWTH.far : GROWTH.near);
}

/** Real pixels to one pixel of the UI. */
export const uiScale: Getter<number> = computed(() => scaleFor(safeArea(), isTv()));

/** The safe area in the UI's pixels: 640 by 281 or more. */
export const canvasSize: Getter<Vector2> = computed(() => safeArea().div(uiScale()));
