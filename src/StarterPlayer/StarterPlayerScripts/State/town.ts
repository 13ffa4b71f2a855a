import { atom, type Atom, computed, type Getter } from "@rbxts/charm";
import { unixTime } from "shared/Clock";
import { utcDay } from "shared/Formulas";
import { likedToday } from "shared/Rules/shopLikes";
import { selectPlayer } from "./player";

/** What a shop's sign says. */
export interface OpenShop {
	readonly plotId: number;
	readonly ownerId: number;
	readonly ownerName: string;
	readonly level: number;
	readonly likes: number;
}

/** By plot. */
export const openShops: Atom<readonly OpenShop[]> = atom<readonly OpenShop[]>([]);

const [visiting, shopsLiked] = [selectPlayer("visiting"), selectPlayer("shopsLiked")];

/** The other player's shop that this one is at. */
export const visitedShop: Getter<OpenShop | undefined> = computed(() =>
	openShops().find(({ plotId }) => plotId === visiting()),
);

export function hasLiked({ ownerId }: OpenShop): boolean {
	return likedToday(shopsLiked(), utcDay(unixTime())).includes(ownerId);
}
