import React from "@rbxts/react";
import { useAtom } from "client/UI/hooks";
import { Box, CasePicture, less, pin } from "client/UI/kit";
import { Palette, tint } from "client/UI/theme";
import type { CaseRecipe } from "shared/Types";
import { Chrome, phoneShape } from "../../shape";

/** Beside the case on a sideways phone, and under it on an upright one. */
const WORDS = { width: 300, height: 150, gap: 8 } as const;

interface ShowcaseProps {
	readonly recipe: CaseRecipe;
	readonly children: React.ReactNode;
}

/** One case as large as the page allows. Its children get a box of at least 290 by 150. */
export function Showcase({ recipe, children }: ShowcaseProps): React.Element {
	const { isSideways } = useAtom(phoneShape);
	return (
		<Box key="Showcase" padding={Chrome.margin}>
			<Box
				size={isSideways ? less(WORDS.width + WORDS.gap, 0) : less(0, WORDS.height + WORDS.gap)}
				color={tint(Palette.blue, 0.6)}
				fadeTo={tint(Palette.pink, 0.7)}
				radius={14}
				padding={8}
			>
				<CasePicture recipe={recipe} />
			</Box>
			<Box
				size={isSideways ? new UDim2(0, WORDS.width, 1, 0) : new UDim2(1, 0, 0, WORDS.height)}
				{...pin("bottomRight")}
			>
				{children}
			</Box>
		</Box>
	);
}
