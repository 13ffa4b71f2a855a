import React from "@rbxts/react";
import { pickMaterial } from "client/Controllers/CraftController";
import { inputKind } from "client/Controllers/InputController";
import type { Material } from "client/Controllers/Steps";
import { isChosen, isRequested, lockOf, nameOf, owns } from "client/Controllers/Steps/materials";
import { stepChoice, trayIndex } from "client/State/craft";
import { tr } from "client/State/language";
import { playerState } from "client/State/player";
import { paint } from "shared/CaseBuilder/palette";
import { Colors } from "shared/Config/Colors";
import { Devices } from "shared/Config/Devices";
import { Stickers } from "shared/Config/Stickers";
import { benchText } from "shared/Locale/bench";
import type { BenchJob, CaseRecipe } from "shared/Types";
import { useAtom } from "../hooks";
import { Box, Button, CasePicture, Icon, Label, less, PatternSample, pin, px, wide } from "../kit";
import { Icons, Palette, tint } from "../theme";
import { Glyph } from "./Glyph";

const SAMPLE = 36;
/** Shapes differ at the top, so a card shows that half at twice the size. */
const SHAPE_VIEW = 88;
/** A wide case is centred in that view, well below its top. */
const WIDE_LIFT = -10;

interface FaceProps {
	readonly material: Material;
	readonly recipe: CaseRecipe;
}

function Face({ material, recipe }: FaceProps): React.Element {
	const { kind, id } = material;
	if (kind === "color") {
		return (
			<Box size={px(20)} {...pin("bottomRight", -2, -2)} color={Palette.white} radius="round">
				<Icon emoji={Colors.byId[id].symbol} size={16} {...pin("centre")} />
			</Box>
		);
	}
	if (kind === "sticker") return <Icon emoji={Stickers.byId[id].emoji} size={32} {...pin("centre")} />;
	const name = tr(nameOf(material));
	if (kind === "shape") {
		const { width, height } = Devices.byId[recipe.device].body;
		return (
			<>
				<Box size={less(8, 22)} {...pin("top", 0, 3)} clips>
					<CasePicture
						recipe={{ ...recipe, shape: id, baseColor: "lavender" }}
						size={px(SHAPE_VIEW)}
						{...pin("top", 0, width > height ? WIDE_LIFT : 2)}
					/>
				</Box>
				<Label text={name} textSize="small" size={wide(18)} {...pin("bottom", 0, -1)} />
			</>
		);
	}
	return (
		<>
			<PatternSample recipe={{ ...recipe, pattern: id }} size={SAMPLE} {...pin("left", 6)} />
			<Label text={name} textSize="small" size={less(SAMPLE + 10, 0)} {...pin("right", -2)} />
		</>
	);
}

function LockTag({ material }: { readonly material: Material }): React.Element {
	const { unlockLevel, premiumGems, reward } = lockOf(material);
	const isForSale = premiumGems !== undefined && playerState().level >= unlockLevel;
	const text = isForSale
		? `${Icons.gems}${premiumGems}`
		: reward
			? "🎁"
			: tr(benchText.level, { level: unlockLevel });
	return (
		<Box key="Lock" zIndex={2} color={Palette.muted} transparency={isForSale ? 1 : 0.35} radius={12}>
			<Box size={px(42, 16)} {...pin("topLeft", 2, -3)} color={Palette.ink} radius="round">
				<Label text={text} textSize="small" color={Palette.white} />
			</Box>
			{!isForSale && <Icon emoji={Icons.lock} size={16} {...pin("bottomLeft", 2)} />}
		</Box>
	);
}

export interface TrayCardProps {
	readonly job: BenchJob;
	readonly material: Material;
	readonly index: number;
	readonly size: UDim2;
	readonly position: UDim2;
}

/** One thing to pick. It is ticked if the customer asked for it, and ringed once it is chosen. */
export const TrayCard = React.memo(({ job, material, index, size, position }: TrayCardProps): React.Element => {
	const isOwned = useAtom(() => owns(playerState(), material));
	const isPicked = useAtom(() => isChosen(stepChoice(), material));
	const isUnderCursor = useAtom(() => inputKind() === "gamepad" && trayIndex() === index, [index]);
	const color = material.kind === "color" ? paint(material.id) : isPicked ? tint(Palette.guide, 0.4) : Palette.white;
	return (
		<Button
			name={material.id}
			size={size}
			position={position}
			color={color}
			radius={12}
			selectable={false}
			cue={false}
			onPress={() => pickMaterial(material)}
		>
			<Face material={material} recipe={job.recipe} />
			{!isOwned && <LockTag material={material} />}
			{(isPicked || isUnderCursor) && (
				<Box
					key="Ring"
					size={less(0, -4)}
					radius={12}
					stroke={4}
					strokeColor={isUnderCursor ? Palette.gems : Palette.pink}
				/>
			)}
			{isRequested(job, material) && (
				<Icon key="Wanted" emoji={Icons.tick} size={18} {...pin("topRight", 3, -3)} zIndex={3} />
			)}
			{isUnderCursor && <Glyph command="pick" {...pin("bottomLeft", -2, 6)} />}
		</Button>
	);
});
