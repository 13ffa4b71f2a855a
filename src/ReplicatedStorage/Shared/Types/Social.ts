/** One line of the server feed. */
export interface FeedItem {
	readonly kind: "opened" | "levelUp" | "prestige" | "expanded" | "thiefCaught" | "liked" | "party";
	/** Display names: whom it is about, and who else had a part in it. */
	readonly name: string;
	readonly other?: string;
	readonly count?: number;
}

/** The owners whose shops a player has liked on one UTC day. */
export interface ShopsLiked {
	readonly day: number;
	readonly ownerIds: readonly number[];
}

export interface SocialTies {
	readonly friends: number;
	readonly inGroup: boolean;
	readonly hasSubscription: boolean;
	readonly isVip: boolean;
}
