export interface SocialConfig {
	/** The game's Roblox group, whose members earn a bonus. 0 means that there is none. */
	readonly groupId: number;
	/** How often Roblox is asked again about friends and the group, since a question can fail. */
	readonly recheckSec: number;
	readonly visitCheckSec: number;
}

export const Social: SocialConfig = { groupId: 0, recheckSec: 120, visitCheckSec: 0.5 };

export const PrivateTowns = {
	store: "PrivateTowns",
	/** No vowels, so that a code spells nothing, and nothing that looks like something else. */
	alphabet: "BCDFGHJKMNPQRTVWX34679",
	codeLength: 6,
	/** A code ends this long after its town was last played in. */
	lifetimeSec: 24 * 3600,
	renewSec: 1800,
	/** How many codes are drawn before giving up, should each be taken. */
	codeTries: 3,
	/** Roblox does not report every teleport that fails. */
	teleportTimeoutSec: 30,
} as const;
