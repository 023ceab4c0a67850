//! The engine plays what is left of a sound, and draws what is left of a JPEG, without a word.

/// Whether a WAV, Ogg or JPEG file ends before its own structure says that it does.
pub fn is_cut_short(bytes: &[u8]) -> bool {
    match bytes {
        [b'R', b'I', b'F', b'F', a, b, c, d, rest @ ..] => {
            // A recorder that streams leaves the length at its greatest. Some omit the last pad byte.
            let length = u32::from_le_bytes([*a, *b, *c, *d]);
            length < 0x7fff_0000 && length as usize > rest.len() + 1
        }
        [b'O', b'g', b'g', b'S', ..] => !ogg_is_whole(bytes),
        // The end-of-image marker follows the last start-of-scan, and other data may follow it.
        [0xff, 0xd8, rest @ ..] => {
            let last = |code| rest.windows(2).rposition(|pair| pair == [0xff, code]);
            last(0xd9) <= last(0xda)
        }
        _ => false,
    }
}

/// Walks the pages to one that ends the stream.
fn ogg_is_whole(mut rest: &[u8]) -> bool {
    const HEADER: usize = 27;
    const END_OF_STREAM: u8 = 4;
    let next_page = |page: &[u8]| {
        let segments = page.get(HEADER..HEADER + usize::from(*page.get(HEADER - 1)?))?;
        let body: usize = segments.iter().map(|&length| usize::from(length)).sum();
        Some(HEADER + segments.len() + body).filter(|&end| end <= page.len())
    };
    while let Some(end) = next_page(rest) {
        if rest[5] & END_OF_STREAM != 0 {
            return true;
        }
        rest = &rest[end..];
    }
    false
}

#[cfg(test)]
mod tests {
    use super::is_cut_short;

    #[test]
    fn only_a_whole_file_passes() {
        let page = |flags| [&b"OggS\0"[..], &[flags], &[0; 20], &[1, 3, 7, 7, 7]].concat();
        let files = [
            b"RIFF\x0c\0\0\0WAVEdata\0\0\0\0".to_vec(),
            [page(2), page(0), page(4)].concat(),
            b"\xff\xd8 thumbnail \xff\xda\xff\xd9 picture \xff\xda pixels \xff\xd9".to_vec(),
        ];
        for file in files {
            assert!(!is_cut_short(&file));
            assert!(is_cut_short(&file[..file.len() - 2]));
        }
    }
}
