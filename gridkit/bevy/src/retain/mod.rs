//! Keeping the pixels of the panels around a board from frame to frame.
//!
//! egui paints all of its interface in every frame, and without a graphics card that takes longer
//! than the board does. So only the parts that changed are painted, and the rest is copied from
//! earlier frames. This relies on panels hiding all that is outside the board's area.

mod damage;

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::schedule::Core2d;
use bevy::core_pipeline::upscaling::upscaling;
use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{PipelineCache, Texture, TextureUsages};
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::render::systems::{
    EguiPipelines, ExtractedEguiManagedTextures, prepare_egui_render_target_data_system,
};
use bevy_egui::render::{EguiViewTarget, egui_pass};
use bevy_egui::{EguiFullOutput, EguiPixelsPerPoint, EguiPostUpdateSet, EguiRenderOutput, egui};

use crate::BoardView;
use damage::{Digest, Fate};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LiveArea>()
        .add_plugins(ExtractResourcePlugin::<LiveArea>::default())
        .add_systems(
            PostUpdate,
            find_live_area
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<Kept>()
            .add_systems(
                Render,
                cut_to_changes
                    .in_set(RenderSystems::Prepare)
                    .after(RenderSystems::PrepareResources)
                    .before(prepare_egui_render_target_data_system),
            )
            .add_systems(Core2d, exchange_pixels.after(egui_pass).before(upscaling));
    }
}

/// What the camera needs for kept pixels to be copied into its picture.
pub(crate) fn camera_usages() -> CameraMainTextureUsages {
    CameraMainTextureUsages::default().with(TextureUsages::COPY_DST)
}

/// Where the board shows in this frame, in points. With none, the whole window is painted.
#[derive(Resource, ExtractResource, Clone, Default)]
struct LiveArea(Option<egui::Rect>);

fn find_live_area(
    mut live: ResMut<LiveArea>,
    mut view: ResMut<BoardView>,
    outputs: Query<&EguiFullOutput>,
) {
    // A texture that is changed in part looks the same to the digest. The fonts' is only added to.
    let outputs = outputs.iter().filter_map(|output| output.0.as_ref());
    let is_patched = outputs.flat_map(|output| &output.textures_delta.set).any(|(id, changes)| {
        *id != egui::TextureId::default() && changes.iter().any(|change| !change.is_whole())
    });
    live.0 = view.take_shown_area().filter(|_| !is_patched);
}

#[derive(Resource, Default)]
struct Kept {
    pixels: Option<Texture>,
    /// What `pixels` shows.
    shown: Option<Digest>,
    /// This frame, until it is drawn. A hidden window's frame never is.
    planned: Option<Plan>,
}

struct Plan {
    camera: Entity,
    digest: Digest,
    parts: Vec<(Fate, URect)>,
}

fn cut_to_changes(
    mut kept: ResMut<Kept>,
    mut interfaces: Query<(
        &mut EguiRenderOutput,
        &EguiPixelsPerPoint,
        &EguiViewTarget,
        &ExtractedView,
    )>,
    (live, targets): (Res<LiveArea>, Query<&ViewTarget>),
    (pipelines, compiled): (Res<EguiPipelines>, Res<PipelineCache>),
    (textures, images): (Res<ExtractedEguiManagedTextures>, Res<RenderAssets<GpuImage>>),
    device: Res<RenderDevice>,
) {
    let mut last = kept.shown.take();
    kept.planned = None;
    let Some((live, (mut output, scale, camera, view))) = live.0.zip(interfaces.single_mut().ok())
    else {
        return;
    };
    let context = view.retained_view_entity.main_entity;
    // Until its shader is compiled, egui paints nothing.
    let is_ready = pipelines.0.get(&context).and_then(|id| compiled.get_render_pipeline(*id));
    let Some(picture) = is_ready.and(targets.get(camera.0).ok()).map(ViewTarget::main_texture)
    else {
        return;
    };
    if !picture.usage().contains(camera_usages().0) {
        return;
    }
    let shape = |texture: &Texture| (texture.size(), texture.format());
    if kept.pixels.as_ref().map(shape) != Some(shape(picture)) {
        (kept.pixels, last) = (Some(blank_like(picture, &device)), None);
    }

    let state = |texture| match texture {
        egui::TextureId::Managed(id) => {
            // A texture that is replaced whole gets another handle.
            let handle = textures.0.get(&(*context, id))?;
            images.get(handle).map(|_| handle.id())
        }
        egui::TextureId::User(_) => None,
    };
    let window = (UVec2::new(picture.width(), picture.height()), scale.pixels_per_point);
    let digest = Digest::new(&output.paint_jobs, window, live, state);
    let parts = digest.compare(last.as_ref());
    let painted = parts.iter().filter(|part| part.0 != Fate::Kept).map(|part| part.1);
    output.paint_jobs = digest.within(painted, &output.paint_jobs);
    kept.planned = Some(Plan { camera: camera.0, digest, parts });
}

fn blank_like(picture: &Texture, device: &RenderDevice) -> Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some("kept_interface"),
        size: picture.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: picture.dimension(),
        format: picture.format(),
        usage: TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

/// Stores what was painted, and fills in what was not.
fn exchange_pixels(view: ViewQuery<&ViewTarget>, mut kept: ResMut<Kept>, mut ctx: RenderContext) {
    let Some(Plan { digest, parts, .. }) =
        kept.planned.take_if(|plan| plan.camera == view.entity())
    else {
        return;
    };
    let (picture, Some(pixels)) = (view.into_inner().main_texture(), &kept.pixels) else { return };
    // Copies of one direction go together, since each turn makes the device wait.
    for (wanted, from, to) in [(Fate::Changed, picture, pixels), (Fate::Kept, pixels, picture)] {
        for (_, part) in parts.iter().filter(|part| part.0 == wanted) {
            let origin = wgpu::Origin3d { x: part.min.x, y: part.min.y, z: 0 };
            ctx.command_encoder().copy_texture_to_texture(
                wgpu::TexelCopyTextureInfo { origin, ..from.as_image_copy() },
                wgpu::TexelCopyTextureInfo { origin, ..to.as_image_copy() },
                wgpu::Extent3d {
                    width: part.width(),
                    height: part.height(),
                    depth_or_array_layers: 1,
                },
            );
        }
    }
    kept.shown = Some(digest);
}
