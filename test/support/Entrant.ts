import { type Codec, decode } from "shared/Codec";
import { boardsCodec, hallOfFameCodec, handCodec, ownEntryCodec, townEntriesCodec } from "shared/Codec/gallery";
import { Gallery } from "shared/Config/Gallery";
import type { Boards, Card, GalleryFeeds, OwnEntry, PlayerData, Refusal, TownCard, Winner } from "shared/Types";
import type { JoinOptions, Server } from "test/engine";
import { RawPlayer } from "./RawPlayer";
import { sampleAlbum, veteranSave } from "./veterans";

/** The save of a player who may enter and vote, with cases 1 to 4 in the album. */
export function voterSave(changes: Partial<PlayerData> = {}): PlayerData {
	return veteranSave(Gallery.unlockLevel, {
		...sampleAlbum(4),
		minutesPlayed: Gallery.voterMinutesPlayed,
		...changes,
	});
}

/** A player of the gallery by raw remotes, who knows only what has been sent to their client. */
export class Entrant extends RawPlayer {
	public readonly id: number = this.client.userId;

	public own(): OwnEntry {
		return this.latest("ownEntry", ownEntryCodec)!;
	}

	public town(): readonly TownCard[] {
		return this.latest("townEntries", townEntriesCodec) ?? [];
	}

	public hallOfFame(): readonly Winner[] | undefined {
		return this.latest("hallOfFame", hallOfFameCodec);
	}

	public boards(): Boards | undefined {
		return this.latest("boards", boardsCodec);
	}

	/** Waits until the server has done with it, and returns why it refused, if it did. */
	public submit(caseId: number): Refusal | undefined {
		const before = this.heard("Refused").size();
		this.ask("GallerySubmit", caseId);
		this.world.waitUntil(() => this.own().status !== "sending", "an entry to be sent");
		this.world.wait(2);
		return this.heard("Refused")[before]?.reason;
	}

	/** Nothing if the gallery is unavailable. */
	public deal(): readonly Card[] | undefined {
		const before = this.latest("hand", handCodec)?.deal ?? 0;
		this.ask("GalleryDeal");
		while ((this.latest("hand", handCodec)?.deal ?? 0) === before) {
			assert(this.heard("Refused").pop()?.request !== "GalleryDeal", "The deal was refused");
			this.world.wait(0.5);
		}
		return this.latest("hand", handCodec)!.cards;
	}

	public like({ id }: { readonly id: number }): Refusal | undefined {
		return this.ask("Like", "entry", id);
	}

	/** The entry of the player of this name, from the square's frames or else from a deal. */
	public cardOf(name: string): Card {
		const isTheirs = (card: Card) => card.name === name;
		return this.town().find(isTheirs) ?? this.deal()?.find(isTheirs) ?? error(`${name}'s entry is not on show`, 2);
	}

	public override rejoin(server = this.client.server, awaySec = 1): Entrant {
		this.client.leave();
		this.world.wait(awaySec);
		return joinWith(server, this.client.name, undefined);
	}

	private latest<T>(key: Exclude<keyof GalleryFeeds, "isPrizeNew">, codec: Codec<T>): T | undefined {
		const packed = this.heard("PlayerState")
			.mapFiltered(({ set }) => set[key])
			.pop();
		return packed && decode(codec, packed);
	}
}

/** Joins with this save, or with the stored one, and waits until the gallery has an answer about their entry. */
export function joinWith(server: Server, name: string, save: PlayerData | undefined, options?: JoinOptions): Entrant {
	const player = new Entrant(server, name, save, { frameRate: 2, ...options });
	server.world.waitUntil(() => player.own().status !== "loading", `${name}'s entry to load`);
	return player;
}

export function newVoter(server: Server, name: string, options?: JoinOptions): Entrant {
	return joinWith(server, name, voterSave(), options);
}
