import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import type { AppId } from "client/UI/Phone/apps";
import type { DecorVariantId } from "shared/Config/Decor";
import type { Messages } from "shared/Remotes";
import type { Prize, Reward } from "shared/Types";
import { isAtBench } from "./craft";
import { pendingReasons } from "./loading";
import { bench } from "./player";

/** What the player opened. */
export type Menu =
	| { readonly kind: "orderCard"; readonly orderId: number }
	| { readonly kind: "freestyle" }
	| { readonly kind: "photo" }
	| { readonly kind: "phone"; readonly app?: AppId; readonly detail?: number }
	| { readonly kind: "decorate"; readonly variant: DecorVariantId };

/** What the game has to tell, which waits until the player is free to hear it. */
export type News =
	| { readonly kind: "reward"; readonly reward: Reward }
	| { readonly kind: "galleryPrize"; readonly prize: Prize }
	| ({ readonly kind: "levelUp" } & Messages["LevelUp"])
	| { readonly kind: "welcomeBack" };

export type Screen = "loading" | "sweep" | "bench" | "thief" | "offer" | Menu["kind"] | News["kind"] | "hud";

export const menu: Atom<Menu | undefined> = atom<Menu>();
/** Oldest first. */
export const news: Atom<readonly News[]> = atom<readonly News[]>([]);
/** The camera is showing a new player the way to their shop. */
export const isSweeping: Atom<boolean> = atom(false);

/** The one rule that decides which screen is up. */
export const screen: Getter<Screen> = computed(() => {
	if (!pendingReasons().isEmpty()) return "loading";
	if (isAtBench()) return "bench";
	if (isSweeping()) return "sweep";
	const state = bench()?.status.state;
	if (state === "THIEF_GRAB" || state === "THIEF_RUN") return "thief";
	if (state === "OFFER") return "offer";
	return menu()?.kind ?? news()[0]?.kind ?? "hud";
});

export function closeMenu(): void {
	menu(undefined);
}

export function endSweep(): void {
	isSweeping(false);
}

export function announce(item: News): void {
	news((queue) => [...queue, item]);
}

/** Closes the reward, level-up or welcome that is up. */
export function dismissNews(): void {
	news((queue) => (queue[0]?.kind === screen() ? queue.filter((_, index) => index > 0) : queue));
}
