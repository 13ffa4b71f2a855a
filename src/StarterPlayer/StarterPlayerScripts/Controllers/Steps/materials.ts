import { Colors } from "shared/Config/Colors";
import { Patterns } from "shared/Config/Patterns";
import { Stickers } from "shared/Config/Stickers";
import { type Owner, ownsColor, ownsPattern, ownsShape, ownsSticker } from "shared/Rules/materials";
import { Shapes } from "shared/Config/Shapes";
import type { Text } from "shared/Locale";
import { colorNames, patternNames, shapeNames, stickerNames } from "shared/Locale/materials";
import { nextStep } from "shared/Rules/craft";
import type { BenchJob, StepChoice } from "shared/Types";
import type { Material } from "./MiniGame";

export const COLOR_TRAY: readonly Material[] = Colors.ids.map((id) => ({ kind: "color", id }));
export const PATTERN_TRAY: readonly Material[] = Patterns.ids.map((id) => ({ kind: "pattern", id }));
export const STICKER_TRAY: readonly Material[] = Stickers.ids.map((id) => ({ kind: "sticker", id }));

export interface Lock {
	readonly unlockLevel: number;
	readonly premiumGems?: number;
	readonly reward?: "login" | "code";
}

interface Kind<Id extends string> {
	readonly rows: Readonly<Record<Id, Lock>>;
	readonly names: Readonly<Record<Id, Text>>;
	readonly owns: (owner: Owner, id: Id) => boolean;
}

const KINDS: { readonly [Each in Material as Each["kind"]]: Kind<Each["id"]> } = {
	shape: { rows: Shapes.byId, names: shapeNames, owns: ownsShape },
	color: { rows: Colors.byId, names: colorNames, owns: ownsColor },
	pattern: { rows: Patterns.byId, names: patternNames, owns: ownsPattern },
	sticker: { rows: Stickers.byId, names: stickerNames, owns: ownsSticker },
};

function kindOf({ kind }: Material): Kind<Material["id"]> {
	return KINDS[kind] as Kind<Material["id"]>;
}

export function owns(owner: Owner, material: Material): boolean {
	return kindOf(material).owns(owner, material.id);
}

export function lockOf(material: Material): Lock {
	return kindOf(material).rows[material.id];
}

export function nameOf(material: Material): Text {
	return kindOf(material).names[material.id];
}

/** Whether the customer asked for it, in the job's next step. */
export function isRequested(job: BenchJob, { kind, id }: Material): boolean {
	const wish = kind !== "color" ? kind : nextStep(job) === "paint" ? "baseColor" : "patternColor";
	return job.order?.request[wish] === id;
}

export function isChosen(choice: StepChoice, { kind, id }: Material): boolean {
	return kind === "sticker" ? (choice.stickers ?? []).some((sticker) => sticker.id === id) : choice[kind] === id;
}
