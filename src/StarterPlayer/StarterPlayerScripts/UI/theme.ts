/** Every size in the UI is in pixels of the smallest phone. A Layer scales them up from there. */
export const Palette = {
	pink: Color3.fromHex("FF5FA2"),
	blue: Color3.fromHex("4FB8FF"),
	action: Color3.fromHex("3DDC97"),
	guide: Color3.fromHex("FFD23F"),
	gems: Color3.fromHex("9B5CFF"),
	/** All text is ink: white on the fills above is too faint to read. */
	ink: Color3.fromHex("2B2140"),
	softInk: Color3.fromHex("5E5478"),
	white: Color3.fromHex("FFFFFF"),
	paper: Color3.fromHex("F4EFFC"),
	muted: Color3.fromHex("DDD7E8"),
} as const;

/** A pale version of a colour, for the ground under text. */
export function tint(color: Color3, whiteness = 0.75): Color3 {
	return color.Lerp(Palette.white, whiteness);
}

export function shade(color: Color3, darkness = 0.3): Color3 {
	return color.Lerp(Palette.ink, darkness);
}

export const Fonts = {
	title: new Font("rbxasset://fonts/families/FredokaOne.json"),
	body: new Font("rbxasset://fonts/families/BuilderSans.json", Enum.FontWeight.Bold),
} as const;

export const TextSize = { small: 14, body: 16, key: 18, title: 24, hero: 34 } as const;

export const Metrics = { touch: 44, radius: 16, stroke: 3, shadow: 4, gap: 8 } as const;

export const Icons = {
	cash: "💵",
	gems: "💎",
	xp: "⚡",
	star: "⭐",
	like: "💖",
	jar: "💰",
	lock: "🔒",
	tick: "✅",
} as const;

/** DisplayOrder of each Layer. The one below a modal's is its backdrop. */
export const Depth = { hud: 10, bench: 20, screen: 30, effects: 35, confirm: 40, toast: 50, loading: 60 } as const;

export const Springs = {
	snappy: { frequency: 6, dampingRatio: 1 },
	/** From 0.8 it overshoots to about 1.05 and is back within 0.2 s. */
	pop: { frequency: 6, dampingRatio: 0.42 },
	bouncy: { frequency: 3, dampingRatio: 0.45 },
	smooth: { frequency: 1.7, dampingRatio: 1 },
} as const;
