import { RunService } from "@rbxts/services";
import { Gallery } from "shared/Config/Gallery";
import type { RequestArgs } from "shared/Remotes";
import { Events } from "./Events";
import { handle, type Handler } from "./Net";
import type { Service } from "./Sessions";

type LikeKind = RequestArgs<"Like">[0];

const handlers = new Map<LikeKind, Handler<[target: number]>>();

/** A service registers each kind of thing that can be liked. */
export function acceptLikes(kind: LikeKind, handler: Handler<[target: number]>): void {
	handlers.set(kind, handler);
}

/** A like from a young account shows in its own server and nowhere else. Studio's accounts have no age. */
export function countsForRank(voter: Player): boolean {
	return voter.AccountAge >= Gallery.rankedAccountDays || RunService.IsStudio();
}

export const Likes: Service = {
	start: () =>
		handle("Like", (session, kind, target) => {
			const handler = handlers.get(kind);
			const refusal = handler ? handler(session, target) : "unavailable";
			if (refusal === undefined) Events.likeGiven.Fire(session, kind);
			return refusal;
		}),
};
