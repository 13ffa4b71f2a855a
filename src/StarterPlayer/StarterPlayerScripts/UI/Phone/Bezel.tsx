import { computed, type Getter } from "@rbxts/charm";
import React from "@rbxts/react";
import { selectPlayer } from "client/State/player";
import { paint } from "shared/CaseBuilder/palette";
import { Shapes } from "shared/Config/Shapes";
import { Stickers } from "shared/Config/Stickers";
import { findCase } from "shared/Rules/album";
import { blankCase } from "shared/Rules/craft";
import type { CaseRecipe } from "shared/Types";
import { useAtom, usePop } from "../hooks";
import { Badge, Box, less, pin, px } from "../kit";
import { Metrics, Palette, shade, tint } from "../theme";
import { Chrome, phoneShape } from "./shape";

const FIRST_CASE: CaseRecipe = { ...blankCase("aphone"), baseColor: "bubblegumPink" };
const RADIUS = 30;
/** Where the case's stickers peek round the edge, as shares of the phone. */
const STICKER_SPOTS = [UDim2.fromScale(0.99, 0.98), UDim2.fromScale(0.01, 0.5), UDim2.fromScale(0.99, 0.4)];

const [album, equipped] = [selectPlayer("album"), selectPlayer("equipped")];

/** The case in the player's hand, or the plain one that their phone came in. */
export const wornCase: Getter<CaseRecipe> = computed(
	() => findCase({ album: album() }, equipped())?.recipe ?? FIRST_CASE,
);

export function wornColor({ baseColor }: CaseRecipe): Color3 {
	return paint(baseColor);
}

/** The case's ears, if it has any, over the top edge of its parent. */
export function Ears({ recipe, size }: { readonly recipe: CaseRecipe; readonly size: number }): React.Element {
	const { shape } = recipe;
	const sides = Shapes.byId[shape].hasEars ? [-1, 1] : [];
	const isPointed = shape === "kittyEars";
	return (
		<>
			{sides.map((side) => (
				<Box
					key={`Ear${side}`}
					size={px(size, shape === "bunnyEars" ? size * 2 : size)}
					anchor={new Vector2(0.5, 0.5)}
					position={UDim2.fromScale(0.5 + side * 0.26, 0)}
					rotation={isPointed ? 45 : side * 10}
					zIndex={0}
					color={wornColor(recipe)}
					radius={isPointed ? size / 6 : "round"}
					stroke={Metrics.stroke}
				>
					<Box
						size={UDim2.fromScale(0.5, 0.6)}
						{...pin("centre")}
						color={tint(Palette.pink, 0.6)}
						radius="round"
					/>
				</Box>
			))}
		</>
	);
}

/** The phone's body, in the worn case. Children go on its screen. */
export function Bezel({ children }: { readonly children: React.ReactNode }): React.Element {
	const { size, isSideways } = useAtom(phoneShape);
	const recipe = useAtom(wornCase);
	const color = wornColor(recipe);
	return (
		<Box
			key="Bezel"
			size={px(size.X, size.Y)}
			{...pin("centre", 0, isSideways ? -1 : Chrome.ears / 2 - 2)}
			scale={usePop()}
		>
			<Ears recipe={recipe} size={Chrome.ears * 1.7} />
			<Box position={px(0, Metrics.shadow)} color={shade(color)} radius={RADIUS} stroke={Metrics.stroke} />
			<Box
				zIndex={2}
				color={tint(color, recipe.finish === "glossy" ? 0.55 : 0.15)}
				fadeTo={color}
				radius={RADIUS}
				stroke={Metrics.stroke}
			/>
			<Box
				key="Screen"
				size={less(2 * Chrome.bezel, 2 * Chrome.bezel)}
				{...pin("centre")}
				zIndex={3}
				color={Palette.paper}
				radius={RADIUS - Chrome.bezel}
				stroke={Metrics.stroke}
			>
				{children}
			</Box>
			{STICKER_SPOTS.mapFiltered((spot, index) => {
				const id = recipe.stickers[index]?.id;
				return id === undefined ? undefined : (
					<Badge
						key={`Sticker${index}`}
						emoji={Stickers.byId[id].emoji}
						color={Palette.white}
						size={26}
						anchor={new Vector2(0.5, 0.5)}
						position={spot}
						zIndex={4}
					/>
				);
			})}
		</Box>
	);
}
